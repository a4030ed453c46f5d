func.func @f(%arg0: index) -> (i1, index, index, i1) {
  %idx-9223372036854775808 = index.constant -9223372036854775808
  %c1073741824 = arith.constant 1073741824 : index
  %0 = index.minu %idx-9223372036854775808, %c1073741824
  %idx17179869184 = index.constant 17179869184
  %1 = index.cmp ugt(%idx17179869184, %0)
  %c140737488355328 = arith.constant 140737488355328 : index
  %2 = index.mins %0, %c140737488355328
  %3 = index.mins %2, %idx-9223372036854775808
  %4 = index.mins %idx-9223372036854775808, %3
  %5 = index.sizeof
  %c8796093022208 = arith.constant 8796093022208 : index
  %6 = index.cmp ugt(%arg0, %c8796093022208)
  return %1, %4, %5, %6 : i1, index, index, i1
}
