func.func @f(%arg0: index, %arg1: index) -> index {
  %c2 = arith.constant 2 : index
  %0 = index.and %arg0, %c2
  %c16 = arith.constant 16 : index
  %1 = index.and %c16, %0
  %c0 = arith.constant 0 : index
  %2 = index.and %c0, %1
  %3 = index.add %1, %2
  %c5490768841777425235 = arith.constant 5490768841777425235 : index
  %4 = index.add %3, %c5490768841777425235
  %5 = index.add %arg1, %4
  return %5 : index
}
