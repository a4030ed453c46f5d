// kind: crash
// rule: CollapseShapeOpMemRefCastFolder
// signature: memref.collapse_shape-CollapseShapeOpMemRefCastFolder-2ebf
// fault: A cast is folded into a collapse without checking that the source's strides can be collapsed, and the failed layout is used.
// cause: CollapseShapeOpMemRefCastFolder
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: no report found
// source: campaign
func.func @flatten(%m: memref<3x3xi8, strided<[4, 1]>>) -> memref<9xi8, strided<[?]>> {
  %any = memref.cast %m : memref<3x3xi8, strided<[4, 1]>> to memref<3x3xi8, strided<[?, ?]>>
  %r = memref.collapse_shape %any [[0, 1]] : memref<3x3xi8, strided<[?, ?]>> into memref<9xi8, strided<[?]>>
  return %r : memref<9xi8, strided<[?]>>
}
