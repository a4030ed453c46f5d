// kind: invalid
// rule: SplitDelinearizeSpanningLastLinearizeArg
// signature: affine.delinearize_index-printer-3a7f
// fault: A delinearize_index without results is built, whose printed form does not parse.
// cause: SplitDelinearizeSpanningLastLinearizeArg
// releases: 16? 19? 21? 22
// confirmed: trace: the IR after the step verifies but does not parse
// report: https://github.com/llvm/llvm-project/pull/217472
// source: campaign
// disputed: The op verifies, and is erased as dead before the pass ends.
func.func @f(%x: index, %y: index) -> (index, index) {
  %flat = affine.linearize_index disjoint [%x, %y] by (12, 2) : index
  %r:3 = affine.delinearize_index %flat into (3, 4, 2) : index, index, index
  return %r#0, %r#1 : index, index
}
