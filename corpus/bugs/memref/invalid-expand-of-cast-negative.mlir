// kind: invalid
// rule: ExpandShapeOpMemRefCastFolder
// signature: memref.expand_shape-ExpandShapeOpMemRefCastFolder-bd62
// also: memref.expand_shape-ExpandShapeOpMemRefCastFolder-f8de memref.expand_shape-ExpandShapeOpMemRefCastFolder-479b memref.expand_shape-ExpandShapeOpMemRefCastFolder-1333
// fault: Negative constant output sizes are moved into the result type.
// cause: ExpandShapeOpMemRefCastFolder
// releases: 22
// confirmed: mlir-opt -canonicalize prints memref<-2x-3xi8>, which does not parse
// report: no report found
// source: campaign
func.func @split(%m: memref<6xi8>) -> memref<?x?xi8> {
  %a = arith.constant -2 : index
  %b = arith.constant -3 : index
  %any = memref.cast %m : memref<6xi8> to memref<?xi8>
  %r = memref.expand_shape %any [[0, 1]] output_shape [%a, %b] : memref<?xi8> into memref<?x?xi8>
  return %r : memref<?x?xi8>
}
