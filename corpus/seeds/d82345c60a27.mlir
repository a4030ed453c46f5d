func.func @f(%arg0: tensor<?x?x?xi8>) -> (tensor<?x?x?xi8>, f128) {
  %cst = arith.constant dense<1> : tensor<2x4x2xi8>
  %inserted_slice = tensor.insert_slice %cst into %arg0[0, 0, 0] [2, 4, 2] [1, 1, 1] : tensor<2x4x2xi8> into tensor<?x?x?xi8>
  %cst_0 = arith.constant -2.500000e+00 : f128
  %0 = ub.poison : f128
  %1 = math.atan2 %0, %cst_0 : f128
  return %inserted_slice, %1 : tensor<?x?x?xi8>, f128
}
