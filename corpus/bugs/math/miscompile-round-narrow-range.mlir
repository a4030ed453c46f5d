// kind: miscompile
// rule: math.ceil::fold
// signature: math.ceil-fold-7792
// also: math.floor-fold-ed40 math.roundeven-fold-0475
// fault: Rounding to an integer adds a power of two that f6E2M3FN and f8E3M4 cannot hold, so even 1.0 becomes 0.0 or NaN.
// cause: APFloat::roundToIntegral, called by the folders of math.ceil and its siblings
// releases: 16? 19? 21 22
// confirmed: documentation: the ceiling of 1.0 is 1.0, and mlir-opt -canonicalize prints 0.0
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/224353
// source: campaign
func.func @f() -> f6E2M3FN {
  %one = arith.constant 1.0 : f6E2M3FN
  %r = math.ceil %one : f6E2M3FN
  return %r : f6E2M3FN
}
