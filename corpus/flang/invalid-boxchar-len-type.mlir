// kind: invalid
// rule: fir.boxchar_len::fold
// signature: fir.boxchar_len-fold-f58a
// fault: The length of a boxchar folds to the one that it was built with, although the two integer types may differ.
// cause: fir::BoxCharLenOp::fold
// confirmed: fir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: reading
func.func @f(%chars: !fir.ref<!fir.char<1,?>>, %n: i32) -> i64 {
  %text = fir.emboxchar %chars, %n : (!fir.ref<!fir.char<1,?>>, i32) -> !fir.boxchar<1>
  %r = fir.boxchar_len %text : (!fir.boxchar<1>) -> i64
  return %r : i64
}
