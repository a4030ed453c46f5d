func.func @f(%arg0: index, %arg1: index) -> (index, index) {
  %c1_i8 = arith.constant 1 : i8
  %c107_i8 = arith.constant 107 : i8
  %from_elements = tensor.from_elements %c1_i8, %c107_i8, %c107_i8 : tensor<1x3xi8, {bounds = [64, 64]}>
  %concat = tensor.concat dim(1) %from_elements : (tensor<1x3xi8, {bounds = [64, 64]}>) -> tensor<1x3xi8, {bounds = [64, 64]}>
  %dim = tensor.dim %concat, %arg0 : tensor<1x3xi8, {bounds = [64, 64]}>
  %concat_0 = tensor.concat dim(1) %concat : (tensor<1x3xi8, {bounds = [64, 64]}>) -> tensor<1x?xi8, {bounds = [64, 64]}>
  %dim_1 = tensor.dim %concat_0, %arg1 : tensor<1x?xi8, {bounds = [64, 64]}>
  return %dim, %dim_1 : index, index
}
