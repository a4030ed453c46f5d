func.func @f() -> index {
  %idx1 = index.constant 1
  %c-9223372036854775807 = arith.constant -9223372036854775807 : index
  %0 = index.add %c-9223372036854775807, %idx1
  %c-1 = arith.constant -1 : index
  %1 = index.add %0, %c-1
  %c-9223372036854775807_0 = arith.constant -9223372036854775807 : index
  %2 = index.add %c-9223372036854775807_0, %1
  %3 = index.add %2, %c-9223372036854775807_0
  return %3 : index
}
