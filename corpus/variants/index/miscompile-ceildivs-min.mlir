func.func @f() -> index {
  %idx-9223372036854775808 = index.constant -9223372036854775808
  %c2 = arith.constant 2 : index
  %0 = index.ceildivs %idx-9223372036854775808, %c2
  return %0 : index
}
