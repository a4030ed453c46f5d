func.func @f(%arg0: i1, %arg1: tensor<i1>, %arg2: tensor<i8>) -> tensor<i8> {
  %0 = linalg.fill ins(%arg0 : i1) outs(%arg1 : tensor<i1>) -> tensor<i1>
  %1 = linalg.copy ins(%0 : tensor<i1>) outs(%arg2 : tensor<i8>) -> tensor<i8>
  return %1 : tensor<i8>
}
// -----
func.func @f(%arg0: i8, %arg1: tensor<i16>, %arg2: tensor<i8>) -> tensor<i16> {
  %0 = linalg.fill ins(%arg0 : i8) outs(%arg2 : tensor<i8>) -> tensor<i8>
  %1 = linalg.copy ins(%0 : tensor<i8>) outs(%arg1 : tensor<i16>) -> tensor<i16>
  return %1 : tensor<i16>
}
// -----
func.func @f(%arg0: f32, %arg1: tensor<i8>, %arg2: tensor<f32>) -> tensor<i8> {
  %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<f32>) -> tensor<f32>
  %1 = linalg.copy ins(%0 : tensor<f32>) outs(%arg1 : tensor<i8>) -> tensor<i8>
  return %1 : tensor<i8>
}
