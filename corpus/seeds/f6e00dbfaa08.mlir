func.func @f(%arg0: memref<1x2x2x1xi32>, %arg1: memref<2x?x?xi32>, %arg2: memref<?x1x1x1xi32>, %arg3: tensor<?x?xi64>, %arg4: tensor<3x2xi1>, %arg5: tensor<3x?xi64>) -> (tensor<?x?xi64>, i64, tensor<3x?xi64>) {
  %cast = memref.cast %arg0 : memref<1x2x2x1xi32> to memref<1x?x2x1xi32>
  linalg.depthwise_conv_2d_nhwc_hwc ins(%cast, %arg1 : memref<1x?x2x1xi32>, memref<2x?x?xi32>) outs(%arg2 : memref<?x1x1x1xi32>)
  %c3 = arith.constant 3 : index
  %0 = tensor.empty(%c3) : tensor<?x2xi64>
  %cast_0 = tensor.cast %0 : tensor<?x2xi64> to tensor<?x?xi64>
  %1 = linalg.add ins(%cast_0, %cast_0 : tensor<?x?xi64>, tensor<?x?xi64>) outs(%arg3 : tensor<?x?xi64>) -> tensor<?x?xi64>
  %cast_1 = tensor.cast %1 : tensor<?x?xi64> to tensor<?x2xi64>
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %extracted = tensor.extract %cast_1[%c1, %c0] : tensor<?x2xi64>
  %cast_2 = tensor.cast %0 : tensor<?x2xi64> to tensor<?x?xi64>
  %cast_3 = tensor.cast %arg4 : tensor<3x2xi1> to tensor<?x2xi1>
  %2 = linalg.select ins(%cast_3, %cast_2, %cast_2 : tensor<?x2xi1>, tensor<?x?xi64>, tensor<?x?xi64>) outs(%arg5 : tensor<3x?xi64>) -> tensor<3x?xi64>
  %cast_4 = tensor.cast %2 : tensor<3x?xi64> to tensor<3x?xi64>
  return %1, %extracted, %cast_4 : tensor<?x?xi64>, i64, tensor<3x?xi64>
}
