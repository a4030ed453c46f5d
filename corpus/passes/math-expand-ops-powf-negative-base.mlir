// kind: miscompile
// pipeline: math-expand-ops
// rule: math-expand-ops
// signature: math.powf-math_expand_ops-6967
// pattern: pattern#0
// op: math.powf
// fault: A power becomes exp(b * log(a)), which is wrong unless a is positive.
// cause: convertPowfOp
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/132202
// source: campaign
// disputed: Upstream dropped other bases on purpose.
func.func @f(%arg0: f32) -> f32 {
  %0 = math.powf %arg0, %arg0 : f32
  return %0 : f32
}
