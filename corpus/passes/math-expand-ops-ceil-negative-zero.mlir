// kind: miscompile
// pipeline: math-expand-ops
// rule: math-expand-ops
// signature: math.ceil-math_expand_ops-3dd4
// also: math.ceil-math_expand_ops-d56f
// pattern: pattern#0
// op: math.ceil
// former: math.ceil-math_expand_ops-7116
// fault: The expansion adds +0.0 at the end; for x = -0.5 the result is -0.0 and becomes 0.0.
// cause: convertCeilOp
// releases: 16? 19? 21? 22
// confirmed: mlir-runner on both sides, with those values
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
