func.func @f(%arg0: memref<3xf64>, %arg1: memref<3x?xf64>, %arg2: memref<2x2x1x?xi8>, %arg3: memref<1x?x?x?xi8>, %arg4: i8, %arg5: memref<2x1x1x1xi8>) {
  linalg.powf ins(%arg0, %arg0 : memref<3xf64>, memref<3xf64>) outs(%arg0 : memref<3xf64>)
  linalg.broadcast ins(%arg0 : memref<3xf64>) outs(%arg1 : memref<3x?xf64>) dimensions = [1] 
  %c0_i8 = arith.constant 0 : i8
  %cast = memref.cast %arg5 : memref<2x1x1x1xi8> to memref<2x?x?x1xi8>
  linalg.conv_2d_nhwc_fhwc_q ins(%arg2, %arg3, %c0_i8, %arg4 : memref<2x2x1x?xi8>, memref<1x?x?x?xi8>, i8, i8) outs(%cast : memref<2x?x?x1xi8>)
  return
}
