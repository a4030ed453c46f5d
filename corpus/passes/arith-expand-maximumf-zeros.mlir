// kind: miscompile
// pipeline: arith-expand
// rule: arith-expand
// signature: arith.maximumf-arith_expand-54cc
// also: arith.minimumf-arith_expand-f40d
// pattern: MaximumMinimumFOpConverter
// op: arith.maximumf
// former: arith.maximumf-arith_expand-a6ff
// fault: The expansion does not order the two zeros; maximumf(0.0, -0.0) is 0.0 and becomes -0.0.
// cause: MaximumMinimumFOpConverter
// releases: 16? 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: f32, %y: f32) -> f32 {
  %r = arith.maximumf %x, %y : f32
  return %r : f32
}
