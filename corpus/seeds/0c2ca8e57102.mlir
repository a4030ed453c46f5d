#map = affine_map<(d0)[s0] -> (d0 * 2 + s0)>
func.func @f(%arg0: memref<4xi32, #map>, %arg1: memref<4xi32, strided<[?], offset: ?>>, %arg2: memref<?xi32, strided<[?]>>, %arg3: tensor<?xi32>, %arg4: tensor<1x?xi32>, %arg5: memref<4xi32, strided<[?], offset: 1>>, %arg6: tensor<1x2xi32>) -> (tensor<1x?xi32>, tensor<1x2xi32>) {
  %cast = memref.cast %arg0 : memref<4xi32, #map> to memref<?xi32, strided<[?], offset: ?>>
  linalg.max ins(%cast, %arg1 : memref<?xi32, strided<[?], offset: ?>>, memref<4xi32, strided<[?], offset: ?>>) outs(%arg2 : memref<?xi32, strided<[?]>>)
  %c2 = arith.constant 2 : index
  %pack = linalg.pack %arg3 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [%c2] into %arg4 : tensor<?xi32> -> tensor<1x?xi32>
  %cast_0 = memref.cast %arg5 : memref<4xi32, strided<[?], offset: 1>> to memref<?xi32, strided<[?], offset: 1>>
  linalg.div ins(%cast, %cast : memref<?xi32, strided<[?], offset: ?>>, memref<?xi32, strided<[?], offset: ?>>) outs(%cast_0 : memref<?xi32, strided<[?], offset: 1>>)
  %pack_1 = linalg.pack %arg4 inner_dims_pos = [] inner_tiles = [] into %arg6 : tensor<1x?xi32> -> tensor<1x2xi32>
  %cast_2 = memref.cast %arg1 : memref<4xi32, strided<[?], offset: ?>> to memref<?xi32, strided<[?], offset: ?>>
  linalg.add ins(%cast_2, %cast_2 : memref<?xi32, strided<[?], offset: ?>>, memref<?xi32, strided<[?], offset: ?>>) outs(%cast_0 : memref<?xi32, strided<[?], offset: 1>>)
  return %pack, %pack_1 : tensor<1x?xi32>, tensor<1x2xi32>
}
