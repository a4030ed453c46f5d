func.func @f() -> (i1, i1, index, index) {
  %idx0 = index.constant 0
  %c-9 = arith.constant -9 : index
  %0 = index.cmp sle(%idx0, %c-9)
  %c-9223372036854775807 = arith.constant -9223372036854775807 : index
  %c6818226860701766692 = arith.constant 6818226860701766692 : index
  %1 = index.sub %c-9223372036854775807, %c6818226860701766692
  %c0 = arith.constant 0 : index
  %2 = index.cmp eq(%1, %c0)
  %idx-9223372036854775808 = index.constant -9223372036854775808
  %c0_0 = arith.constant 0 : index
  %3 = index.minu %idx-9223372036854775808, %c0_0
  %c1 = arith.constant 1 : index
  %4 = index.minu %3, %c1
  %5 = index.minu %4, %c0_0
  return %0, %2, %3, %5 : i1, i1, index, index
}
