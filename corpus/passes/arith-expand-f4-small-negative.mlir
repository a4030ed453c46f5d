// kind: miscompile
// pipeline: arith-expand{include-f4e2m1=true}
// rule: arith-expand
// signature: arith.truncf-arith_expand-30ad
// also: arith.truncf-arith_expand-faec
// pattern: F4E2M1TruncFOpConverter
// op: arith.truncf
// fault: Rounding to f4E2M1FN loses the sign of a number above -0.5, so -0.4 becomes 0.5 and -0.0 becomes 0.0; it also rounds the tie 2.5 to 3.
// cause: F4E2M1TruncFOpConverter
// releases: 16? 19? 21 22
// confirmed: mlir-opt folds the expansion to those values, and the op itself on -0.0 to -0.0
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: f32) -> f4E2M1FN {
  %r = arith.truncf %x : f32 to f4E2M1FN
  return %r : f4E2M1FN
}
