// kind: miscompile
// pipeline: math-expand-ops
// rule: math-expand-ops
// signature: math.asinh-math_expand_ops-b1eb
// pattern: pattern#0
// op: math.asinh
// fault: The sum x + sqrt(x * x + 1) cancels for a negative x; asinh(-10000) is -9.9 and becomes -inf.
// cause: convertAsinhOp
// releases: 16? 19? 21? 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: campaign
// disputed: This textbook formula is approximate by design.
func.func @f(%x: f32) -> f32 {
  %far = arith.constant -1.0e4 : f32
  %y = arith.minimumf %x, %far : f32
  %r = math.asinh %y : f32
  return %r : f32
}
