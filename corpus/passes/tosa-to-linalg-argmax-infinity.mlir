// kind: miscompile
// pipeline: func.func(tosa-to-linalg)
// rule: tosa-to-linalg
// signature: tosa.argmax-tosa_to_linalg-6848
// pattern: ArgMaxConverter
// op: tosa.argmax
// fault: The search starts from the least finite float, which no element then beats; for [-inf, -3.4e38] the index is 1 and becomes 0.
// cause: createInitialValueForReduceOp, for ArgMaxConverter
// releases: 16? 19 21 22
// confirmed: mlir-runner gives 0 for the lowered program
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/222140
// source: reading
func.func @f(%x: tensor<2xf32>) -> tensor<i32> {
  %r = tosa.argmax %x {axis = 0 : i32} : (tensor<2xf32>) -> tensor<i32>
  return %r : tensor<i32>
}
