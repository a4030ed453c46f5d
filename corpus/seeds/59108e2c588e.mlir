func.func @f() -> index {
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %c1 = arith.constant 1 : index
  %0 = index.xor %c9223372036854775807, %c1
  %c-9223372036854775807 = arith.constant -9223372036854775807 : index
  %1 = index.xor %0, %c-9223372036854775807
  %2 = index.xor %1, %0
  %3 = index.xor %2, %1
  %c9223372036854775806 = arith.constant 9223372036854775806 : index
  %4 = index.xor %3, %c9223372036854775806
  %5 = scf.execute_region -> index {
    %6 = index.xor %4, %2
    scf.yield %6 : index
  }
  return %5 : index
}
