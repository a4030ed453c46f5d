func.func @f(%arg0: tensor<i8>, %arg1: tensor<i8>) -> i8 {
  %cst = arith.constant dense<-127> : tensor<i8>
  %0 = arith.subi %arg0, %cst : tensor<i8>
  %1 = arith.subi %0, %arg0 : tensor<i8>
  %2 = arith.addi %1, %1 : tensor<i8>
  %3 = arith.subi %arg1, %2 : tensor<i8>
  %4 = arith.subi %1, %3 : tensor<i8>
  %extracted = tensor.extract %4[] : tensor<i8>
  return %extracted : i8
}
