// kind: miscompile
// pipeline: arith-expand{include-f8e8m0=true}
// rule: arith-expand
// signature: arith.truncf-arith_expand-b2cb
// pattern: F8E8M0TruncFOpConverter
// op: arith.truncf
// fault: The expansion of truncf to f8E8M0FNU takes the exponent bits, where the folder rounds.
// cause: F8E8M0TruncFOpConverter::matchAndRewrite
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/215295
// source: campaign
// disputed: It does so on purpose.
func.func @f(%arg0: f32) -> f8E8M0FNU {
  %0 = arith.truncf %arg0 : f32 to f8E8M0FNU
  return %0 : f8E8M0FNU
}
