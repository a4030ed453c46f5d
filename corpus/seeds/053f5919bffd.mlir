#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
func.func @f(%arg0: tensor<?xi32>, %arg1: i32, %arg2: tensor<3x1xi32>, %arg3: tensor<?xi32>, %arg4: memref<?xi32>, %arg5: memref<?x?x?x2xi8>, %arg6: i8, %arg7: memref<1x1x1x?xi8>, %arg8: index) -> (tensor<1xi32>, i8) {
  %0 = linalg.fill ins(%arg1 : i32) outs(%arg0 : tensor<?xi32>) -> tensor<?xi32>
  %pack = linalg.pack %0 padding_value(%arg1 : i32) inner_dims_pos = [0] inner_tiles = [1] into %arg2 : tensor<?xi32> -> tensor<3x1xi32>
  %cast = tensor.cast %pack : tensor<3x1xi32> to tensor<?x?xi32>
  %cast_0 = tensor.cast %pack : tensor<3x1xi32> to tensor<?x?xi32>
  %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "parallel"]} ins(%cast, %cast_0 : tensor<?x?xi32>, tensor<?x?xi32>) outs(%arg3 : tensor<?xi32>) {
  ^bb0(%in: i32, %in_4: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<?xi32>
  %cast_1 = tensor.cast %1 : tensor<?xi32> to tensor<1xi32>
  linalg.max ins(%arg4, %arg4 : memref<?xi32>, memref<?xi32>) outs(%arg4 : memref<?xi32>)
  %cast_2 = memref.cast %arg7 : memref<1x1x1x?xi8> to memref<?x?x?x?xi8>
  linalg.conv_2d_nchw_fchw_q ins(%arg5, %arg5, %arg6, %arg6 : memref<?x?x?x2xi8>, memref<?x?x?x2xi8>, i8, i8) outs(%cast_2 : memref<?x?x?x?xi8>)
  %cast_3 = memref.cast %arg5 : memref<?x?x?x2xi8> to memref<1x?x?x2xi8>
  %2 = memref.load %cast_3[%arg8, %arg8, %arg8, %arg8] : memref<1x?x?x2xi8>
  return %cast_1, %2 : tensor<1xi32>, i8
}
