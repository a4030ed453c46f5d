// kind: invalid
// rule: CollapseShapeOpMemRefCastFolder
// signature: memref.collapse_shape-CollapseShapeOpMemRefCastFolder-10a3
// also: memref.collapse_shape-CollapseShapeOpMemRefCastFolder-44e0
// fault: The static sizes of a group are multiplied unchecked: a zero and a dynamic size give 0, where the verifier demands a dynamic size.
// cause: CollapseShapeOp::computeCollapsedType
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @flatten(%m: memref<0x?xi8>) -> memref<?xi8> {
  %any = memref.cast %m : memref<0x?xi8> to memref<?x?xi8>
  %r = memref.collapse_shape %any [[0, 1]] : memref<?x?xi8> into memref<?xi8>
  return %r : memref<?xi8>
}
