func.func @f(%arg0: memref<1x2x2x?x1xi8>, %arg1: memref<1x1x1x1x1xi8, 3>, %arg2: memref<1x2x?x1x?x?xi8>) -> i8 {
  %cast = memref.cast %arg0 : memref<1x2x2x?x1xi8> to memref<1x2x?x?x1xi8>
  linalg.depthwise_conv_3d_ndhwc_dhwcm ins(%cast, %arg1 : memref<1x2x?x?x1xi8>, memref<1x1x1x1x1xi8, 3>) outs(%arg2 : memref<1x2x?x1x?x?xi8>)
  %c0_i64 = arith.constant 0 : i64
  %0 = arith.index_cast %c0_i64 : i64 to index
  %c1 = arith.constant 1 : index
  %c0_i64_0 = arith.constant 0 : i64
  %1 = arith.index_cast %c0_i64_0 : i64 to index
  %c-3 = arith.constant -3 : index
  %c3 = arith.constant 3 : index
  %2 = arith.addi %c-3, %c3 : index
  %c0 = arith.constant 0 : index
  %3 = memref.load %cast[%0, %c1, %1, %2, %c0] : memref<1x2x?x?x1xi8>
  return %3 : i8
}
