// kind: miscompile
// pipeline: math-expand-ops
// rule: math-expand-ops
// signature: math.fpowi-math_expand_ops-f5a8
// pattern: pattern#0
// op: math.fpowi
// fault: The test for -0.0 is a comparison, which 0.0 passes too; 0.0 to the power -1 is inf and becomes -inf.
// cause: convertFPowIOp
// releases: 16? 19? 21? 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: f32) -> f32 {
  %n = arith.constant -1 : i32
  %r = math.fpowi %x, %n : f32, i32
  return %r : f32
}
