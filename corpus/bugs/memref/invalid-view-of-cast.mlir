// kind: invalid
// rule: ViewOpMemrefCastFolder
// signature: memref.view-ViewOpMemrefCastFolder-fec6
// fault: A cast is folded into a view although its source is unranked, which a view does not take.
// cause: ViewOpMemrefCastFolder
// releases: 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @words(%bytes: memref<*xi8>, %at: index) -> memref<2xi32> {
  %ranked = memref.cast %bytes : memref<*xi8> to memref<?xi8>
  %r = memref.view %ranked[%at][] : memref<?xi8> to memref<2xi32>
  return %r : memref<2xi32>
}
