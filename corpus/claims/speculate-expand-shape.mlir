// kind: miscompile
// rule: ConditionallySpeculatable
// signature: memref.expand_shape-ConditionallySpeculatable-f4c3
// also: memref.expand_shape-loop_invariant_code_motion-9c44
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined where the sizes of a group do not multiply to the source's.
// cause: its traits in MemRefOps.td
// confirmed: documentation (MemRefOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<?xi8>, %n: index) {
  %0 = memref.expand_shape %m [[0]] output_shape [%n] : memref<?xi8> into memref<?xi8>
  return
}
