// kind: crash
// rule: InferIntRangeInterface
// signature: arith.constant-InferIntRangeInterface-3de5
// fault: The range of a constant without elements is read from an element that is not there.
// cause: arith::ConstantOp::inferResultRanges
// confirmed: mlir-opt -int-range-optimizations crashes on ../passes/int-range-empty-constant.mlir
// input: degenerate
// report: https://github.com/llvm/llvm-project/pull/204180
// flaky: It reads memory that was never written.
// source: campaign
func.func @f() {
  %0 = arith.constant dense<> : tensor<0x2xi32>
  return
}
