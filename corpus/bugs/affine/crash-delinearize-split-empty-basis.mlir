// kind: crash
// rule: SplitDelinearizeSpanningLastLinearizeArg
// signature: affine.delinearize_index-SplitDelinearizeSpanningLastLinearizeArg-508c
// fault: The last element of the basis of a linearize_index is read although the basis is empty.
// cause: SplitDelinearizeSpanningLastLinearizeArg
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/201879
// source: campaign
// flaky: It reads before the start of an array, whose address is that of the first empty one in the context.
func.func @f(%a: index, %b: index) -> (index, index, index) attributes {none = array<i64>} {
  %0 = affine.linearize_index disjoint [%a, %b] by (2) : index
  %1:3 = affine.delinearize_index %0 into (6, 3, 2) : index, index, index
  return %1#0, %1#1, %1#2 : index, index, index
}
