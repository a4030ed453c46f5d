// kind: miscompile
// pipeline: arith-expand{include-f8e8m0=true}
// rule: arith-expand
// signature: arith.extf-arith_expand-ba11
// pattern: F8E8M0ExtFOpConverter
// op: arith.extf
// former: arith.extf-arith_expand-5ca9
// fault: The least f8E8M0FNU is widened by a shift alone; for the bits 0 the result is 2^-127 and becomes 0.0.
// cause: F8E8M0ExtFOpConverter
// releases: 16? 19? 21 22
// confirmed: mlir-opt folds the op itself to 2^-127, and the expansion to 0.0
// input: ordinary
// report: no report found
// source: reading
func.func @f(%b: i8) -> f32 {
  %x = arith.bitcast %b : i8 to f8E8M0FNU
  %r = arith.extf %x : f8E8M0FNU to f32
  return %r : f32
}
