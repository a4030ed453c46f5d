// kind: invalid
// rule: ExpandShapeOpMemRefCastFolder
// signature: memref.expand_shape-ExpandShapeOpMemRefCastFolder-3d5c
// also: memref.expand_shape-ExpandShapeOpMemRefCastFolder-bd62 memref.expand_shape-ExpandShapeOpMemRefCastFolder-f8de memref.expand_shape-ExpandShapeOpMemRefCastFolder-479b memref.expand_shape-ExpandShapeOpMemRefCastFolder-1333
// fault: Constant output sizes are made static even if they are negative, or their product is not the static size of the cast's source.
// cause: ExpandShapeOpMemRefCastFolder
// releases: 16? 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @split(%m: memref<6xi8>) -> memref<?x2xi8> {
  %c2 = arith.constant 2 : index
  %any = memref.cast %m : memref<6xi8> to memref<?xi8>
  %r = memref.expand_shape %any [[0, 1]] output_shape [%c2, 2] : memref<?xi8> into memref<?x2xi8>
  return %r : memref<?x2xi8>
}
