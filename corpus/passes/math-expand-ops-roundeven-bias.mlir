// kind: miscompile
// pipeline: math-expand-ops
// rule: math-expand-ops
// signature: math.roundeven-math_expand_ops-3995
// pattern: pattern#0
// op: math.roundeven
// fault: The exponent is taken to have the bias of IEEE 754, which the FNUZ formats do not; roundeven(6.5) is 6 and becomes 7.
// cause: convertRoundEvenOp
// releases: 16? 19? 21? 22
// confirmed: mlir-opt folds the expansion for 6.5 down to math.round, which rounds a tie away from zero
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: f8E4M3FNUZ) -> f8E4M3FNUZ {
  %r = math.roundeven %x : f8E4M3FNUZ
  return %r : f8E4M3FNUZ
}
