func.func @f(%arg0: tensor<1x2x?x1xi8>, %arg1: tensor<?x?x?x?xi8>, %arg2: tensor<?x?x?x?xi8>, %arg3: f32, %arg4: memref<1xi8>, %arg5: memref<?x?x?xindex>, %arg6: f64, %arg7: tensor<?x2x3x1x?xi32>, %arg8: tensor<1x?x2x2x1xi32>, %arg9: i32, %arg10: tensor<2x1x2x1x1xi32>) -> (tensor<1x1x1x1xi8>, f32, index, f64, tensor<?x?x?x?x?xi32>) {
  %cast = tensor.cast %arg0 : tensor<1x2x?x1xi8> to tensor<?x?x?x?xi8>
  %0 = linalg.conv_2d_nhwc_hwcf ins(%cast, %arg1 : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>) outs(%arg2 : tensor<?x?x?x?xi8>) -> tensor<?x?x?x?xi8>
  %cast_0 = tensor.cast %0 : tensor<?x?x?x?xi8> to tensor<1x1x1x1xi8>
  %cst = arith.constant -4.2949673E+9 : f32
  %1 = arith.negf %cst : f32
  %2 = arith.negf %arg3 : f32
  %3 = arith.divf %1, %2 : f32
  %cast_1 = memref.cast %arg4 : memref<1xi8> to memref<?xi8>
  linalg.conv_1d ins(%cast_1, %cast_1 : memref<?xi8>, memref<?xi8>) outs(%cast_1 : memref<?xi8>)
  %c1 = arith.constant 1 : index
  %dim = memref.dim %arg5, %c1 : memref<?x?x?xindex>
  %cst_2 = arith.constant 0x416FFFFFE0000000 : f64
  %4 = arith.minnumf %arg6, %cst_2 : f64
  %5 = arith.mulf %4, %4 : f64
  %cast_3 = tensor.cast %arg8 : tensor<1x?x2x2x1xi32> to tensor<?x?x?x2x?xi32>
  %cast_4 = tensor.cast %arg10 : tensor<2x1x2x1x1xi32> to tensor<?x?x?x?x?xi32>
  %6 = linalg.conv_2d_nhwgc_gfhwc_q ins(%arg7, %cast_3, %arg9, %arg9 : tensor<?x2x3x1x?xi32>, tensor<?x?x?x2x?xi32>, i32, i32) outs(%cast_4 : tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
  return %cast_0, %3, %dim, %5, %6 : tensor<1x1x1x1xi8>, f32, index, f64, tensor<?x?x?x?x?xi32>
}
