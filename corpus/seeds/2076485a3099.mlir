func.func @f(%arg0: tensor<?xi3>, %arg1: memref<1x2x?x1x1xi32>, %arg2: memref<1x?x?x1x1xi32>, %arg3: memref<1x1x2xi8>, %arg4: memref<1xi8>, %arg5: memref<2x2x?xi8>, %arg6: memref<1x2xi8>, %arg7: memref<?x2x2xi8>, %arg8: memref<3xi3>, %arg9: index) -> (tensor<?xi3>, tensor<3xi3>, index, i3) {
  %cast = tensor.cast %arg0 : tensor<?xi3> to tensor<3xi3>
  %cast_0 = tensor.cast %arg0 : tensor<?xi3> to tensor<?xi3>
  %cast_1 = tensor.cast %cast : tensor<3xi3> to tensor<3xi3>
  %c129_i32 = arith.constant 129 : i32
  %c-5_i32 = arith.constant -5 : i32
  linalg.conv_3d_ndhwc_dhwcf_q ins(%arg1, %arg2, %c129_i32, %c-5_i32 : memref<1x2x?x1x1xi32>, memref<1x?x?x1x1xi32>, i32, i32) outs(%arg1 : memref<1x2x?x1x1xi32>)
  %cast_2 = memref.cast %arg3 : memref<1x1x2xi8> to memref<1x?x?xi8>
  linalg.pooling_nwc_sum ins(%cast_2, %arg4 : memref<1x?x?xi8>, memref<1xi8>) outs(%arg3 : memref<1x1x2xi8>)
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg4, %c0 : memref<1xi8>
  %cast_3 = memref.cast %arg6 : memref<1x2xi8> to memref<?x2xi8>
  linalg.depthwise_conv_1d_nwc_wc ins(%arg5, %cast_3 : memref<2x2x?xi8>, memref<?x2xi8>) outs(%arg7 : memref<?x2x2xi8>)
  %0 = memref.load %arg8[%arg9] : memref<3xi3>
  return %cast_0, %cast_1, %dim, %0 : tensor<?xi3>, tensor<3xi3>, index, i3
}
