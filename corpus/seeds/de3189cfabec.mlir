func.func @f(%arg0: tensor<?x1x?x2xf64>, %arg1: f64, %arg2: index) -> (tensor<?x?x?x?xf64>, f64) {
  %0 = linalg.fill ins(%arg1 : f64) outs(%arg0 : tensor<?x1x?x2xf64>) -> tensor<?x1x?x2xf64>
  %1 = linalg.fill ins(%arg1 : f64) outs(%0 : tensor<?x1x?x2xf64>) -> tensor<?x1x?x2xf64>
  %cast = tensor.cast %1 : tensor<?x1x?x2xf64> to tensor<?x?x?x?xf64>
  %collapsed = tensor.collapse_shape %cast [[0], [1], [2, 3]] : tensor<?x?x?x?xf64> into tensor<?x?x?xf64>
  %c1 = arith.constant 1 : index
  %alloc = memref.alloc(%c1) : memref<2x2x?x3xf64>
  %c1_0 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  memref.store %arg1, %alloc[%arg2, %c1_0, %c0, %arg2] : memref<2x2x?x3xf64>
  linalg.fill ins(%arg1 : f64) outs(%alloc : memref<2x2x?x3xf64>)
  %2 = linalg.fill ins(%arg1 : f64) outs(%collapsed : tensor<?x?x?xf64>) -> tensor<?x?x?xf64>
  %extracted = tensor.extract %2[%arg2, %arg2, %arg2] : tensor<?x?x?xf64>
  return %cast, %extracted : tensor<?x?x?x?xf64>, f64
}
