#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<?x?xi8>, %arg1: tensor<?x?xi8>, %arg2: tensor<?x?xi8>, %arg3: index, %arg4: memref<?x?x3xi8>, %arg5: memref<2x3xi8>, %arg6: memref<?x?x?x1xi8>, %arg7: memref<1x2x2x1xi8>, %arg8: memref<?x1x?x?xi8>, %arg9: tensor<?x?xi8>, %arg10: tensor<1x1x3xi8>, %arg11: tensor<?x?xi8>) -> (tensor<?x?xi8>, i8, tensor<?x?xi8>, index, tensor<?x?xi8>) {
  %0:2 = linalg.generic {indexing_maps = [#map, #map, #map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg0, %arg0 : tensor<?x?xi8>, tensor<?x?xi8>, tensor<?x?xi8>) outs(%arg1, %arg2 : tensor<?x?xi8>, tensor<?x?xi8>) {
  ^bb0(%in: i8, %in_7: i8, %in_8: i8, %out: i8, %out_9: i8):
    linalg.yield %in, %out_9 : i8, i8
  } -> (tensor<?x?xi8>, tensor<?x?xi8>)
  %cast = tensor.cast %0#1 : tensor<?x?xi8> to tensor<1x1xi8>
  %cast_0 = tensor.cast %cast : tensor<1x1xi8> to tensor<?x?xi8>
  %c0 = arith.constant 0 : index
  %extracted = tensor.extract %cast_0[%arg3, %c0] : tensor<?x?xi8>
  %cast_1 = memref.cast %arg4 : memref<?x?x3xi8> to memref<?x?x?xi8>
  %cast_2 = memref.cast %arg5 : memref<2x3xi8> to memref<2x?xi8>
  linalg.batch_matvec ins(%cast_1, %cast_2 : memref<?x?x?xi8>, memref<2x?xi8>) outs(%cast_2 : memref<2x?xi8>)
  %cast_3 = memref.cast %arg7 : memref<1x2x2x1xi8> to memref<?x?x?x1xi8>
  linalg.mmt4d ins(%arg6, %cast_3 : memref<?x?x?x1xi8>, memref<?x?x?x1xi8>) outs(%arg8 : memref<?x1x?x?xi8>)
  %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%cast_0 : tensor<?x?xi8>) outs(%arg9 : tensor<?x?xi8>) -> tensor<?x?xi8>
  %c0_4 = arith.constant 0 : index
  %dim = tensor.dim %0#1, %c0_4 : tensor<?x?xi8>
  linalg.copy ins(%cast_2 : memref<2x?xi8>) outs(%cast_2 : memref<2x?xi8>)
  %cast_5 = tensor.cast %arg10 : tensor<1x1x3xi8> to tensor<?x?x?xi8>
  %2 = linalg.batch_vecmat ins(%cast_0, %cast_5 : tensor<?x?xi8>, tensor<?x?x?xi8>) outs(%arg11 : tensor<?x?xi8>) -> tensor<?x?xi8>
  %cast_6 = tensor.cast %2 : tensor<?x?xi8> to tensor<?x?xi8>
  return %0#0, %extracted, %1, %dim, %cast_6 : tensor<?x?xi8>, i8, tensor<?x?xi8>, index, tensor<?x?xi8>
}
