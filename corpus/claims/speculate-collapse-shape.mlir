// kind: miscompile
// rule: ConditionallySpeculatable
// signature: memref.collapse_shape-ConditionallySpeculatable-ffda
// also: memref.collapse_shape-loop_invariant_code_motion-24d3
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined where the dimensions of a group are not contiguous.
// cause: its traits in MemRefOps.td
// confirmed: documentation (MemRefOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<2x?xi8, strided<[?, ?]>>) {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x?xi8, strided<[?, ?]>> into memref<?xi8, strided<[?]>>
  return
}
