// kind: invalid
// pipeline: arith-expand
// rule: arith-expand
// signature: arith.scaling_extf-arith_expand-c317
// pattern: ScalingExtFOpConverter
// op: arith.scaling_extf
// fault: The expansion of scaling_extf is invalid for a result of 8 bits.
// cause: ScalingExtFOpConverter::matchAndRewrite
// input: ordinary
// report: no report found
// source: campaign
// disputed: The verifier should refuse such a result.
func.func @f(%x: f4E2M1FN, %s: f8E8M0FNU) -> f8E4M3FN {
  %r = arith.scaling_extf %x, %s : f4E2M1FN, f8E8M0FNU to f8E4M3FN
  return %r : f8E4M3FN
}
