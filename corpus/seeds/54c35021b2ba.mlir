func.func @f() -> (f32, f32, tensor<?xf32>) {
  %cst = arith.constant 9.22337203E+18 : f32
  %0 = math.ceil %cst : f32
  %1 = math.roundeven %0 : f32
  %splat = tensor.splat %1 : tensor<4xf32>
  %transposed = linalg.transpose ins(%splat : tensor<4xf32>) outs(%splat : tensor<4xf32>) permutation = [0] 
  %c1 = arith.constant 1 : index
  %extracted = tensor.extract %transposed[%c1] : tensor<4xf32>
  %cst_0 = arith.constant -1.000000e+00 : f32
  %2 = math.rsqrt %cst_0 : f32
  %3 = math.absf %transposed : tensor<4xf32>
  %4 = math.roundeven %3 : tensor<4xf32>
  %cast = tensor.cast %4 : tensor<4xf32> to tensor<?xf32>
  return %extracted, %2, %cast : f32, f32, tensor<?xf32>
}
