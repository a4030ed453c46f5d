func.func @f(%arg0: i1, %arg1: tensor<?x?xi1, {bounds = [64, 64]}>) -> (tensor<i1, "packed">, tensor<?x?xi1, {bounds = [64, 64]}>) {
  %cst = arith.constant dense<true> : tensor<i1, "packed">
  %true = arith.constant true
  %inserted = tensor.insert %true into %cst[] : tensor<i1, "packed">
  %inserted_0 = tensor.insert %arg0 into %inserted[] : tensor<i1, "packed">
  %0 = ub.poison : index
  %c0 = arith.constant 0 : index
  %inserted_1 = tensor.insert %arg0 into %arg1[%0, %c0] : tensor<?x?xi1, {bounds = [64, 64]}>
  return %inserted_0, %inserted_1 : tensor<i1, "packed">, tensor<?x?xi1, {bounds = [64, 64]}>
}
