func.func @f(%arg0: tensor<?x?x1xi32>, %arg1: f32, %arg2: tensor<?x?x?xi32>, %arg3: index) -> tensor<?x?x1xi32> {
  %cast = tensor.cast %arg2 : tensor<?x?x?xi32> to tensor<?x?x1xi32>
  %alloc = memref.alloc(%arg3) : memref<?xf32>
  %cast_0 = memref.cast %alloc : memref<?xf32> to memref<6xf32>
  linalg.square ins(%cast_0 : memref<6xf32>) outs(%cast_0 : memref<6xf32>)
  %cast_1 = memref.cast %cast_0 : memref<6xf32> to memref<6xf32, strided<[1], offset: ?>>
  linalg.powf ins(%cast_1, %cast_1 : memref<6xf32, strided<[1], offset: ?>>, memref<6xf32, strided<[1], offset: ?>>) outs(%cast_0 : memref<6xf32>)
  %0 = linalg.div_unsigned ins(%cast, %cast : tensor<?x?x1xi32>, tensor<?x?x1xi32>) outs(%arg0 : tensor<?x?x1xi32>) -> tensor<?x?x1xi32>
  linalg.square ins(%cast_0 : memref<6xf32>) outs(%cast_0 : memref<6xf32>)
  return %0 : tensor<?x?x1xi32>
}
