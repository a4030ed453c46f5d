func.func @f(%arg0: i1) -> i1 {
  %true = arith.constant true
  %0 = arith.ceildivui %arg0, %true : i1
  %true_0 = arith.constant true
  %1 = arith.remsi %0, %true_0 : i1
  %true_1 = arith.constant true
  %2 = arith.divui %1, %true_1 : i1
  %true_2 = arith.constant true
  %3 = arith.divui %2, %true_2 : i1
  %4 = arith.floordivsi %3, %true_2 : i1
  %true_3 = arith.constant true
  %5 = arith.muli %4, %true_3 : i1
  return %5 : i1
}
