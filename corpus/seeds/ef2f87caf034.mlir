func.func @f(%arg0: index, %arg1: index) -> (index, index) {
  %0 = index.and %arg0, %arg1
  %1 = index.xor %0, %arg1
  %c3125732250745704925 = arith.constant 3125732250745704925 : index
  %2 = index.xor %1, %c3125732250745704925
  %3 = index.and %2, %arg0
  %c2394089236082769910 = arith.constant 2394089236082769910 : index
  %4 = index.or %1, %c2394089236082769910
  %c0 = arith.constant 0 : index
  %5 = index.or %4, %c0
  return %3, %5 : index, index
}
