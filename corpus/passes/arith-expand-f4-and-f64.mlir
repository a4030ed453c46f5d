// kind: invalid
// pipeline: arith-expand{include-f4e2m1=true}
// rule: arith-expand
// signature: arith.extf-arith_expand-235c
// also: arith.truncf-arith_expand-0f5a
// pattern: F4E2M1ExtFOpConverter
// op: arith.extf
// fault: Every float but f32 is taken to be narrower than f32, so a conversion between f4E2M1FN and f64 gets a cast in the wrong direction.
// cause: F4E2M1ExtFOpConverter and F4E2M1TruncFOpConverter
// releases: 16? 19? 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: f4E2M1FN) -> f64 {
  %r = arith.extf %x : f4E2M1FN to f64
  return %r : f64
}
