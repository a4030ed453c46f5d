func.func @f(%arg0: index) -> (index, index) {
  %c9223372036854775806 = arith.constant 9223372036854775806 : index
  %0 = index.add %arg0, %c9223372036854775806
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %1 = arith.shrui %0, %c9223372036854775807 : index
  %c2 = arith.constant 2 : index
  %2 = index.ceildivu %1, %c2
  %idx-1 = index.constant -1
  %c2501981985306066643 = arith.constant 2501981985306066643 : index
  %3 = index.rems %idx-1, %c2501981985306066643
  %4 = index.rems %3, %c2501981985306066643
  %c1 = arith.constant 1 : index
  %5 = index.rems %4, %c1
  return %2, %5 : index, index
}
