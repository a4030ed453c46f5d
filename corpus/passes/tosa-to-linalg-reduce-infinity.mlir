// kind: miscompile
// pipeline: func.func(tosa-to-linalg)
// rule: tosa-to-linalg
// signature: tosa.reduce_max-tosa_to_linalg-18d9
// pattern: ReduceConverter
// op: tosa.reduce_max
// fault: The maximum starts from the least finite float; of [-inf, -inf] it is -inf and becomes -3.4e38.
// cause: createInitialValueForReduceOp
// releases: 16? 19 21 22
// confirmed: mlir-runner gives -3.4e38 for the lowered program
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/222140
// source: reading
func.func @f(%x: tensor<2xf32>) -> tensor<1xf32> {
  %r = tosa.reduce_max %x {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}
