// kind: crash
// rule: SingleBlockExecuteInliner
// signature: scf.execute_region-SingleBlockExecuteInliner-d5d1
// former: scf.execute_region-SingleBlockExecuteInliner-1a27
// fault: The terminator of a single block is taken for a yield, so after ub.unreachable the op is erased while its results have uses.
// cause: SingleBlockExecuteInliner
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @never_returns() -> i32 {
  %r = scf.execute_region -> i32 {
    ub.unreachable
  }
  return %r : i32
}
