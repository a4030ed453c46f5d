func.func @f() -> (index, index) {
  %c0 = arith.constant 0 : index
  %c1_i64 = arith.constant 1 : i64
  %0 = arith.index_cast %c1_i64 : i64 to index
  %1 = shape.mul %c0, %0 : index, index -> index
  %c0_0 = arith.constant 0 : index
  %c0_1 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %2 = arith.addi %c0_1, %c1 : index
  %3 = shape.add %c0_0, %2 : index, index -> index
  return %1, %3 : index, index
}
