// kind: miscompile
// pipeline: math-expand-ops
// rule: math-expand-ops
// signature: math.ceil-math_expand_ops-3dd4
// pattern: pattern#0
// op: math.ceil
// former: math.ceil-math_expand_ops-7116
// fault: The expansion adds +0.0 at the end; for x = -0.5 the result is -0.0 and becomes 0.0.
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/218111
// source: report
func.func @f(%x: f32) -> f32 {
  %one = arith.constant 1.0 : f32
  %size = math.absf %x : f32
  %near = arith.cmpf olt, %size, %one : f32
  %y = arith.select %near, %x, %one : f32
  %r = math.ceil %y : f32
  return %r : f32
}
