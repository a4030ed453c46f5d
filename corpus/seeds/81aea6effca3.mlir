func.func @f(%arg0: i1, %arg1: tensor<2x1x3xi1>, %arg2: memref<2x3xi32>, %arg3: i32, %arg4: memref<1x2x2x?xi32>, %arg5: memref<1x1x1x1x2xi32>, %arg6: tensor<3x2xi1>, %arg7: memref<1x1x?x?x?xi32>) -> (tensor<3x2xi1>, tensor<*xi1>, tensor<2x1x3xi1>) {
  %cast = memref.cast %arg7 : memref<1x1x?x?x?xi32> to memref<1x1x2x2x2xi32>
  %0 = linalg.fill ins(%arg0 : i1) outs(%arg6 : tensor<3x2xi1>) -> tensor<3x2xi1>
  %pack = linalg.pack %0 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [3] into %arg1 : tensor<3x2xi1> -> tensor<2x1x3xi1>
  %cast_0 = tensor.cast %pack : tensor<2x1x3xi1> to tensor<*xi1>
  linalg.fill ins(%arg3 : i32) outs(%arg2 : memref<2x3xi32>)
  %true = arith.constant true
  cf.assert %true, "holds"
  %1 = linalg.fill ins(%arg0 : i1) outs(%pack : tensor<2x1x3xi1>) -> tensor<2x1x3xi1>
  scf.if %true {
    linalg.depthwise_conv_3d_ndhwc_dhwc ins(%cast, %arg4 : memref<1x1x2x2x2xi32>, memref<1x2x2x?xi32>) outs(%arg5 : memref<1x1x1x1x2xi32>)
  } else {
  }
  return %0, %cast_0, %1 : tensor<3x2xi1>, tensor<*xi1>, tensor<2x1x3xi1>
}
