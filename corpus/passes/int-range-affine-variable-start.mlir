// kind: crash
// pipeline: int-range-optimizations
// rule: int-range-optimizations
// signature: affine.for-int_range_optimizations-dcc0
// also: affine.for-arith_int_range_narrowing-a82f affine.for-arith_unsigned_when_equivalent-2810
// op: affine.for
// former: affine.for-int_range_optimizations-4d73
// repeats: ../claims/range-affine-for-bound.mlir
// fault: The range of the counter of an affine.for whose lower bound is not constant cannot be computed without a crash.
// cause: IntegerRangeAnalysis::visitNonControlFlowArguments
// releases: 22
// confirmed: mlir-opt -int-range-optimizations crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/183660
// source: campaign
func.func @f(%arg0: index) {
  affine.for %arg1 = %arg0 to 8 {
  }
  return
}
