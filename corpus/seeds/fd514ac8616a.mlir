func.func @f(%arg0: vector<1x3x1xf32>, %arg1: vector<3x1xf32>, %arg2: tensor<1x1x?xi8>, %arg3: tensor<2x1x?xi8>, %arg4: tensor<1x2x1xi8>, %arg5: tensor<?x1x1x1xi8>, %arg6: tensor<1x1xi8>, %arg7: memref<1x?x2x?x1xi32>, %arg8: i32, %arg9: i32, %arg10: memref<?x?x2x?x?xi32>) -> (tensor<1x2x1xi8>, tensor<?x1x1x1xi8>, vector<1x3x1xf32>) {
  %cast = memref.cast %arg10 : memref<?x?x2x?x?xi32> to memref<1x2x2x1x1xi32>
  %c1 = arith.constant 1 : index
  %0 = vector.insert %arg1, %arg0 [%c1] : vector<3x1xf32> into vector<1x3x1xf32>
  %1 = arith.bitcast %0 : vector<1x3x1xf32> to vector<1x3x1xf32>
  %2 = arith.bitcast %1 : vector<1x3x1xf32> to vector<1x3x1xf32>
  %3 = arith.bitcast %2 : vector<1x3x1xf32> to vector<1x3x1xf32>
  %4 = linalg.conv_1d_ncw_fcw ins(%arg2, %arg3 : tensor<1x1x?xi8>, tensor<2x1x?xi8>) outs(%arg4 : tensor<1x2x1xi8>) -> tensor<1x2x1xi8>
  %5 = linalg.pooling_nhwc_min_unsigned ins(%arg5, %arg6 : tensor<?x1x1x1xi8>, tensor<1x1xi8>) outs(%arg5 : tensor<?x1x1x1xi8>) -> tensor<?x1x1x1xi8>
  linalg.conv_2d_ngchw_gfchw_q ins(%arg7, %cast, %arg8, %arg8 : memref<1x?x2x?x1xi32>, memref<1x2x2x1x1xi32>, i32, i32) outs(%arg7 : memref<1x?x2x?x1xi32>)
  return %4, %5, %3 : tensor<1x2x1xi8>, tensor<?x1x1x1xi8>, vector<1x3x1xf32>
}
