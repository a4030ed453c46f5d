func.func @f(%arg0: i64) -> (i64, i64) {
  %c32769_i64 = arith.constant 32769 : i64
  %0 = arith.subi %arg0, %c32769_i64 overflow<nsw, nuw> : i64
  %c-1_i64 = arith.constant -1 : i64
  %1 = arith.muli %0, %c-1_i64 overflow<nsw, nuw> : i64
  %2 = arith.subi %1, %0 : i64
  %c2_i64 = arith.constant 2 : i64
  %3 = arith.addi %1, %c2_i64 overflow<nsw> : i64
  %4 = arith.subi %3, %3 overflow<nsw, nuw> : i64
  return %2, %4 : i64, i64
}
