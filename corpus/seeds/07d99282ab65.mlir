func.func @f(%arg0: tensor<?x3x?xbf16>, %arg1: index, %arg2: bf16, %arg3: index, %arg4: index, %arg5: memref<?x?x?xbf16>, %arg6: memref<3x4x3xbf16, strided<[12, 3, 1], offset: ?>>) -> tensor<?x?x?xbf16> {
  %cast = tensor.cast %arg0 : tensor<?x3x?xbf16> to tensor<?x?x?xbf16>
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %arg0, %c1 : tensor<?x3x?xbf16>
  %0 = tensor.empty(%c2, %dim, %arg1) : tensor<?x?x?xbf16>
  %1 = linalg.square ins(%cast : tensor<?x?x?xbf16>) outs(%0 : tensor<?x?x?xbf16>) -> tensor<?x?x?xbf16>
  %2 = linalg.fill ins(%arg2 : bf16) outs(%1 : tensor<?x?x?xbf16>) -> tensor<?x?x?xbf16>
  %3 = tensor.empty(%arg3, %arg4, %arg1) : tensor<?x?x?xbf16>
  %4 = linalg.fill ins(%arg2 : bf16) outs(%3 : tensor<?x?x?xbf16>) -> tensor<?x?x?xbf16>
  %concat = tensor.concat dim(1) %2, %4 : (tensor<?x?x?xbf16>, tensor<?x?x?xbf16>) -> tensor<?x?x?xbf16>
  %cast_0 = memref.cast %arg6 : memref<3x4x3xbf16, strided<[12, 3, 1], offset: ?>> to memref<?x?x?xbf16, strided<[12, 3, 1], offset: ?>>
  linalg.ceil ins(%arg5 : memref<?x?x?xbf16>) outs(%cast_0 : memref<?x?x?xbf16, strided<[12, 3, 1], offset: ?>>)
  return %concat : tensor<?x?x?xbf16>
}
