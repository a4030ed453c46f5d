// kind: invalid
// rule: arith.negf::fold
// signature: arith.negf-fold-eaea
// also: arith.divf-fold-cd02 arith.remf-fold-e6ac arith.sitofp-fold-147a arith.subf-fold-5b08
// fault: A result is folded into a constant although its format has no sign, no infinity or no NaN.
// cause: the constant folders of arith, which never ask whether the format holds the result
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize prints a negative constant of a format without a sign
// report: no report found
// source: campaign
// disputed: Nothing specifies a result that the format cannot hold.
func.func @f() -> f8E8M0FNU {
  %c = arith.constant 1.0 : f8E8M0FNU
  %r = arith.negf %c : f8E8M0FNU
  return %r : f8E8M0FNU
}
