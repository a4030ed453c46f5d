// kind: miscompile
// pipeline: math-expand-ops
// rule: math-expand-ops
// signature: math.ceil-math_expand_ops-038c
// pattern: pattern#0
// op: math.ceil
// former: math.ceil-math_expand_ops-7116
// fault: The expansion goes through fptosi to i64; ceil(1e30) is 1e30 and becomes poison.
// cause: convertCeilOp, through createTruncatedFPValue
// releases: 16? 19? 21? 22
// confirmed: documentation of arith.fptosi; mlir-opt converts a number of at least 1e20 to i64
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/170028
// source: report
func.func @f(%x: f64) -> f64 {
  %big = arith.constant 1.0e20 : f64
  %y = arith.maximumf %x, %big : f64
  %r = math.ceil %y : f64
  return %r : f64
}
