// kind: crash
// pipeline: int-range-optimizations
// rule: int-range-optimizations
// signature: affine.for-int_range_optimizations-4d73
// fault: The range of the counter of an affine.for of step 0 cannot be computed without a crash.
// cause: IntegerRangeAnalysis::visitNonControlFlowArguments
// confirmed: mlir-opt -int-range-optimizations crashes
// report: no report found
// source: campaign
// disputed: The input is malformed: the step of a loop must be positive.
func.func @f(%arg0: index) {
  affine.for %arg1 = %arg0 to 0 step 0 {
  }
  return
}
