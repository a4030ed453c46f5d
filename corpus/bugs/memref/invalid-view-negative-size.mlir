// kind: invalid
// rule: ViewOpShapeFolder
// signature: memref.view-ViewOpShapeFolder-9f3e
// former: memref.view-ViewOpShapeFolder-648e
// fault: A negative constant size is moved into the result type.
// cause: ViewOpShapeFolder
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize prints memref<-2xi32>, which does not parse
// input: degenerate
// report: no report found
// source: campaign
func.func @words(%bytes: memref<64xi8>, %at: index) -> memref<?xi32> {
  %n = arith.constant -2 : index
  %r = memref.view %bytes[%at][%n] : memref<64xi8> to memref<?xi32>
  return %r : memref<?xi32>
}
