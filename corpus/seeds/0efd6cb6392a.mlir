func.func @f(%arg0: index) -> i1 {
  %c1 = arith.constant 1 : index
  %0 = index.maxs %c1, %arg0
  %1 = index.maxs %arg0, %0
  %2 = index.maxu %1, %arg0
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %3 = index.maxu %2, %c-9223372036854775808
  %4 = index.maxu %3, %c-9223372036854775808
  %5 = index.sub %4, %4
  %c0 = arith.constant 0 : index
  %6 = index.cmp eq(%5, %c0)
  return %6 : i1
}
