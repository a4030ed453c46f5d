// kind: miscompile
// rule: ConditionallySpeculatable
// signature: memref.subview-ConditionallySpeculatable-1017
// also: memref.subview-loop_invariant_code_motion-5bde
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined out of bounds.
// cause: its traits in MemRefOps.td
// confirmed: documentation (MemRefOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/152164
// source: campaign
func.func @f(%m: memref<1xi8>, %i: index) {
  %0 = memref.subview %m[%i] [1] [1] : memref<1xi8> to memref<1xi8, strided<[1], offset: ?>>
  return
}
