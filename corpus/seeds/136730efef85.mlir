func.func @f(%arg0: tensor<i1>, %arg1: tensor<i1>) -> tensor<i64> {
  %0 = arith.extsi %arg0 : tensor<i1> to tensor<i64>
  %1 = arith.extsi %arg1 : tensor<i1> to tensor<i64>
  %2 = arith.xori %0, %1 : tensor<i64>
  %3 = arith.andi %2, %1 : tensor<i64>
  return %3 : tensor<i64>
}
