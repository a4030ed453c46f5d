func.func @f(%arg0: memref<1x2x1xi32, strided<[?, ?, 2], offset: ?>, 1>, %arg1: memref<?xi32, 1>, %arg2: index, %arg3: index) -> (tensor<?xi32>, i32) {
  %cast = memref.cast %arg0 : memref<1x2x1xi32, strided<[?, ?, 2], offset: ?>, 1> to memref<?x?x?xi32, strided<[?, ?, 2], offset: ?>, 1>
  linalg.pooling_nwc_max ins(%cast, %arg1 : memref<?x?x?xi32, strided<[?, ?, 2], offset: ?>, 1>, memref<?xi32, 1>) outs(%cast : memref<?x?x?xi32, strided<[?, ?, 2], offset: ?>, 1>)
  %generated = tensor.generate %arg2 {
  ^bb0(%arg4: index):
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    tensor.yield %c-2147483647_i32 : i32
  } : tensor<?xi32>
  %c2_i32 = arith.constant 2 : i32
  %0 = linalg.fill ins(%c2_i32 : i32) outs(%generated : tensor<?xi32>) -> tensor<?xi32>
  %extracted = tensor.extract %generated[%arg3] : tensor<?xi32>
  return %0, %extracted : tensor<?xi32>, i32
}
