func.func @f(%arg0: i2, %arg1: tensor<3x1x2x1x1xi2>, %arg2: tensor<3x1x1x1x1x2xi2>) -> (tensor<3x1x2x1x1xi2>, tensor<3x1x1x1x1x2xi2>, tensor<3x1x1x1x1x2xi2>) {
  %cst = arith.constant dense<1> : tensor<3x1x2xi2>
  %0 = linalg.fill ins(%arg0 : i2) outs(%arg1 : tensor<3x1x2x1x1xi2>) -> tensor<3x1x2x1x1xi2>
  %1 = scf.execute_region -> tensor<3x1x1x1x1x2xi2> {
    %pack = linalg.pack %cst padding_value(%arg0 : i2) inner_dims_pos = [2, 0] inner_tiles = [1, 1] into %0 : tensor<3x1x2xi2> -> tensor<3x1x2x1x1xi2>
    %pack_0 = linalg.pack %pack inner_dims_pos = [2] inner_tiles = [2] into %arg2 : tensor<3x1x2x1x1xi2> -> tensor<3x1x1x1x1x2xi2>
    scf.yield %pack_0 : tensor<3x1x1x1x1x2xi2>
  }
  return %0, %arg2, %1 : tensor<3x1x2x1x1xi2>, tensor<3x1x1x1x1x2xi2>, tensor<3x1x1x1x1x2xi2>
}
