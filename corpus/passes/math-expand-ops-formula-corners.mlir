// kind: miscompile
// pipeline: math-expand-ops
// rule: math-expand-ops
// signature: math.tanh-math_expand_ops-aa8f
// also: math.atanh-math_expand_ops-41e0 math.acosh-math_expand_ops-1265
// pattern: pattern#0
// op: math.tanh
// fault: The formulas for tanh and atanh lose the sign of a zero, and that for acosh gives an infinity for NaN.
// cause: convertTanhOp
// input: ordinary
// report: no report found
// source: campaign
// disputed: These textbook formulas are approximate by design.
func.func @f(%arg0: f32) -> f32 {
  %0 = math.tanh %arg0 : f32
  return %0 : f32
}
