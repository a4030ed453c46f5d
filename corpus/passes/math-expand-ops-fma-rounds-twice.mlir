// kind: miscompile
// pipeline: math-expand-ops
// rule: math-expand-ops
// signature: math.fma-math_expand_ops-a7e6
// pattern: pattern#0
// op: math.fma
// fault: A fused multiply-add becomes two rounded steps; fma(4097, 4097, -16785408) is 1 and becomes 0.
// cause: convertFmaFOp
// releases: 16? 19? 21? 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: f32, %y: f32, %z: f32) -> f32 {
  %r = math.fma %x, %y, %z : f32
  return %r : f32
}
