func.func @f(%arg0: tensor<?x?xi16>, %arg1: tensor<?x?xi1>, %arg2: tensor<?x?xi16>, %arg3: memref<?x?xi16, strided<[4, 1], offset: ?>>, %arg4: memref<3x4xi16, strided<[?, ?], offset: 1>>) -> tensor<2x4xi16> {
  %0 = linalg.select ins(%arg1, %arg0, %arg0 : tensor<?x?xi1>, tensor<?x?xi16>, tensor<?x?xi16>) outs(%arg2 : tensor<?x?xi16>) -> tensor<?x?xi16>
  %cast = tensor.cast %0 : tensor<?x?xi16> to tensor<2x4xi16>
  %cast_0 = memref.cast %arg4 : memref<3x4xi16, strided<[?, ?], offset: 1>> to memref<?x?xi16, strided<[?, ?], offset: 1>>
  linalg.div_unsigned ins(%arg3, %arg3 : memref<?x?xi16, strided<[4, 1], offset: ?>>, memref<?x?xi16, strided<[4, 1], offset: ?>>) outs(%cast_0 : memref<?x?xi16, strided<[?, ?], offset: 1>>)
  return %cast : tensor<2x4xi16>
}
