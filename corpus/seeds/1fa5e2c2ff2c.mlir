func.func @f(%arg0: vector<4xi32>, %arg1: vector<i32>, %arg2: memref<1x?x1xi8, 1>, %arg3: memref<?x1xi8, 1>, %arg4: memref<1x1x?xi8, 1>, %arg5: index) -> (i1, i32, vector<4x1xi32>, vector<1x3xi32>, index) {
  %cast = memref.cast %arg4 : memref<1x1x?xi8, 1> to memref<1x?x1xi8, 1>
  %c9223372036854775806 = arith.constant 9223372036854775806 : index
  %c0 = arith.constant 0 : index
  %0 = arith.addi %c9223372036854775806, %c0 : index
  %cst = arith.constant dense<[false, true, true, false]> : vector<4xi1>
  %1 = vector.extract %cst[%arg5] : i1 from vector<4xi1>
  linalg.depthwise_conv_1d_ncw_cw ins(%arg2, %arg3 : memref<1x?x1xi8, 1>, memref<?x1xi8, 1>) outs(%cast : memref<1x?x1xi8, 1>)
  %2 = vector.extract %arg0[1] : i32 from vector<4xi32>
  %3 = vector.broadcast %2 : i32 to vector<4x1xi32>
  %4 = vector.extract_strided_slice %3 {offsets = [0, 0], sizes = [4, 1], strides = [1, 1]} : vector<4x1xi32> to vector<4x1xi32>
  %5 = vector.broadcast %arg1 : vector<i32> to vector<1x3xi32>
  return %1, %2, %4, %5, %0 : i1, i32, vector<4x1xi32>, vector<1x3xi32>, index
}
