// kind: crash
// rule: LoopLikeOpInterface
// signature: affine.for-LoopLikeOpInterface-bf12
// fault: The analysis reads the bounds of a loop that gives none, since they are not constant.
// cause: IntegerRangeAnalysis::visitNonControlFlowArguments
// confirmed: mlir-opt -int-range-optimizations crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/183660
// flaky: It reads memory that was never written.
// source: campaign
func.func @f(%n: index) {
  affine.for %i = %n to 0 {
  }
  return
}
