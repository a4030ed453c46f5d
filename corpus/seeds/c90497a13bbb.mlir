func.func @f(%arg0: i64) -> tensor<i64, "packed"> {
  %cst = arith.constant dense<-32769> : tensor<i64, "packed">
  %padded = tensor.pad %cst low[] high[] {
    tensor.yield %arg0 : i64
  } : tensor<i64, "packed"> to tensor<i64, "packed">
  %cast = tensor.cast %padded : tensor<i64, "packed"> to tensor<i64, "packed">
  return %cast : tensor<i64, "packed">
}
