func.func @f() -> tensor<3x3xindex> {
  %cst = arith.constant dense<1> : tensor<3x3xindex>
  %cst_0 = arith.constant sparse<[[0, 1]], 1> : tensor<3x3xindex>
  %0 = arith.subi %cst_0, %cst : tensor<3x3xindex>
  return %0 : tensor<3x3xindex>
}
