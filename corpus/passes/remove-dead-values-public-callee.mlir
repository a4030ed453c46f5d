// kind: crash
// pipeline: remove-dead-values
// rule: remove-dead-values
// signature: func.call-remove_dead_values-6f13
// also: func.call-remove_dead_values-1123
// op: func.call
// fault: An operand that a public callee does not use is erased, although the call keeps it.
// cause: LivenessAnalysis, and processFuncOp, which skips public functions
// releases: 16? 19 21 22
// confirmed: mlir-opt fails to verify its output, which has a null operand
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/82788
// source: campaign
func.func @g(%unused: i32) {
  return
}
func.func @f() {
  %zero = arith.constant 0 : i32
  func.call @g(%zero) : (i32) -> ()
  return
}
