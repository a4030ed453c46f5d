func.func @f(%arg0: memref<2x1x1x?x1xi8, 1>, %arg1: memref<1x1x1x2x1xi8, 1>, %arg2: i8, %arg3: i8) {
  %c-128_i8 = arith.constant -128 : i8
  %0 = arith.subi %arg3, %c-128_i8 overflow<nsw> : i8
  %c-127_i8 = arith.constant -127 : i8
  %1 = arith.addi %0, %c-127_i8 : i8
  %2 = arith.addi %1, %0 overflow<nsw, nuw> : i8
  %3 = arith.addi %1, %2 overflow<nuw> : i8
  %4 = arith.addi %3, %2 overflow<nsw, nuw> : i8
  %5 = ub.poison : memref<1x1x?x2x?xi8, 1>
  %cast = memref.cast %arg0 : memref<2x1x1x?x1xi8, 1> to memref<2x1x1x?x?xi8, 1>
  %c-127_i8_0 = arith.constant -127 : i8
  linalg.conv_2d_nhwgc_gfhwc_q ins(%5, %cast, %4, %c-127_i8_0 : memref<1x1x?x2x?xi8, 1>, memref<2x1x1x?x?xi8, 1>, i8, i8) outs(%arg1 : memref<1x1x1x2x1xi8, 1>)
  return
}
