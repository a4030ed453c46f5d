func.func @f() -> tensor<0x1xvector<3xi1>> {
  %cst = arith.constant dense<> : tensor<1x0x1xvector<3xi1>>
  %collapsed = tensor.collapse_shape %cst [[0, 1], [2]] : tensor<1x0x1xvector<3xi1>> into tensor<0x1xvector<3xi1>>
  return %collapsed : tensor<0x1xvector<3xi1>>
}
