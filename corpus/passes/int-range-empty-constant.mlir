// kind: crash
// pipeline: int-range-optimizations
// rule: int-range-optimizations
// signature: arith.constant-int_range_optimizations-84e7
// also: arith.constant-arith_int_range_narrowing-3669 arith.constant-arith_unsigned_when_equivalent-16b6
// op: arith.constant
// former: arith.constant-int_range_optimizations-8b21
// repeats: ../claims/range-empty-constant.mlir
// fault: The range of a constant without elements is read from an element that is not there.
// cause: arith::ConstantOp::inferResultRanges
// releases: 16? 22
// confirmed: mlir-opt -int-range-optimizations crashes
// input: degenerate
// report: https://github.com/llvm/llvm-project/pull/204180
// flaky: It reads memory that was never written.
// source: campaign
func.func @f() {
  %0 = ub.poison : i8
  %cst = arith.constant dense<> : tensor<0xi8>
  return
}
