// kind: miscompile
// pipeline: math-expand-ops{ops=fpowi}
// rule: math-expand-ops
// signature: math.fpowi-math_expand_ops-5f9b
// pattern: pattern#0
// op: math.fpowi
// fault: An exponent that is not constant is converted to the type of the base, which may round it to an even number; -1 to the power 2049 in f16 is -1 and becomes 1.
// cause: convertFPowIOp, where it falls back on math.powf
// releases: 16? 19? 21? 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: f16, %n: i32) -> f16 {
  %r = math.fpowi %x, %n : f16, i32
  return %r : f16
}
