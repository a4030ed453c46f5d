// kind: miscompile
// rule: math.atan2::fold
// signature: math.atan2-fold-281c
// fault: atan2 of two zeros is folded to NaN, where IEEE 754 and the lowered code give a zero or pi.
// cause: math::Atan2Op::fold
// releases: 16 19 21 22
// confirmed: mlir-runner prints 0 before and nan after
// input: ordinary
// report: no report found
// source: campaign
func.func @f() -> f32 {
  %zero = arith.constant 0.0 : f32
  %r = math.atan2 %zero, %zero : f32
  return %r : f32
}
