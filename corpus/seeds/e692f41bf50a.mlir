func.func @f() -> (index, index) {
  %c2 = arith.constant 2 : index
  %0 = bufferization.alloc_tensor(%c2) : tensor<?xi1>
  %c-7 = arith.constant -7 : index
  %dim = tensor.dim %0, %c-7 : tensor<?xi1>
  %1 = bufferization.alloc_tensor(%dim) : tensor<2x?xi1>
  %c1 = arith.constant 1 : index
  %dim_0 = tensor.dim %1, %c1 : tensor<2x?xi1>
  %c6 = arith.constant 6 : index
  %2 = bufferization.alloc_tensor(%c6) : tensor<1x?xi1>
  %rank = tensor.rank %2 : tensor<1x?xi1>
  return %dim_0, %rank : index, index
}
