func.func @f(%arg0: tensor<4x2x?xf32>, %arg1: index, %arg2: index) -> f32 {
  %0 = ub.poison : tensor<?x6x3xf32>
  %concat = tensor.concat dim(1) %0, %arg0, %arg0 : (tensor<?x6x3xf32>, tensor<4x2x?xf32>, tensor<4x2x?xf32>) -> tensor<?x?x3xf32>
  %cast = tensor.cast %concat : tensor<?x?x3xf32> to tensor<4x10x3xf32>
  %concat_0 = tensor.concat dim(1) %cast, %cast : (tensor<4x10x3xf32>, tensor<4x10x3xf32>) -> tensor<4x?x?xf32>
  %extracted = tensor.extract %concat_0[%arg1, %arg1, %arg2] : tensor<4x?x?xf32>
  return %extracted : f32
}
