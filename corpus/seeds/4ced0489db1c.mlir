func.func @f(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  %0 = index.maxu %arg0, %c0
  %c-7094041826141835984 = arith.constant -7094041826141835984 : index
  %1 = index.maxu %c-7094041826141835984, %0
  %c0_0 = arith.constant 0 : index
  %2 = index.maxu %1, %c0_0
  %3 = index.maxu %2, %c0_0
  return %3 : index
}
