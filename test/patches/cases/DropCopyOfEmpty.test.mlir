func.func @copy_of_empty(%n: index) -> tensor<?x4xf32> {
  %e = tensor.empty(%n) : tensor<?x4xf32>
  %r = bufferization.alloc_tensor() copy(%e) : tensor<?x4xf32>
  return %r : tensor<?x4xf32>
}

// -----

func.func @negative_has_contents(%t: tensor<4xf32>) -> tensor<4xf32> {
  %r = bufferization.alloc_tensor() copy(%t) : tensor<4xf32>
  return %r : tensor<4xf32>
}
