func.func @f(%arg0: index) -> (tensor<2x1xindex, 7 : i32>, tensor<2xindex, {bounds = [64]}>, tensor<index>) {
  %c0 = arith.constant 0 : index
  %from_elements = tensor.from_elements %arg0, %c0 : tensor<2xindex, 7 : i32>
  %expanded = tensor.expand_shape %from_elements [[0, 1]] output_shape [2, 1] : tensor<2xindex, 7 : i32> into tensor<2x1xindex, 7 : i32>
  %c2292844596786549207 = arith.constant 2292844596786549207 : index
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %from_elements_0 = tensor.from_elements %c2292844596786549207, %c9223372036854775807 : tensor<2xindex, {bounds = [64]}>
  %c-1 = arith.constant -1 : index
  %from_elements_1 = tensor.from_elements %c-1 : tensor<index>
  return %expanded, %from_elements_0, %from_elements_1 : tensor<2x1xindex, 7 : i32>, tensor<2xindex, {bounds = [64]}>, tensor<index>
}
