// kind: miscompile
// rule: pattern#0
// signature: index.cmp-pattern_0-49ad
// fault: Comparing a - b with 0 becomes comparing a with b for every predicate, although the difference wraps.
// cause: index::CmpOp::canonicalize
// releases: 19 21 22
// confirmed: mlir-runner prints 1 before and 0 after, for a = 0, b = 1
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/216042
// source: campaign
func.func @f(%a: index, %b: index) -> i1 {
  %zero = index.constant 0
  %d = index.sub %a, %b
  %r = index.cmp ugt(%d, %zero)
  return %r : i1
}
