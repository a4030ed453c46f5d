// kind: miscompile
// rule: index.ceildivs::fold
// signature: index.ceildivs-fold-da11
// fault: The most negative dividend is negated, which wraps, so the quotient gets the wrong sign.
// cause: calculateCeilDivS
// releases: 16 19 21 22
// confirmed: documentation (IndexOps.td): the quotient is -4611686018427387904, and mlir-opt -canonicalize prints 4611686018427387904
// input: degenerate
// report: https://github.com/llvm/llvm-project/pull/223127
// source: campaign
func.func @f() -> index {
  %a = index.constant -9223372036854775808
  %b = index.constant 2
  %r = index.ceildivs %a, %b
  return %r : index
}
