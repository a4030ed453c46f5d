// kind: miscompile
// pipeline: math-expand-ops
// rule: math-expand-ops
// signature: math.round-math_expand_ops-0f36
// op: math.round
// fault: The expansion adds 0.5, and that sum is itself rounded; round(0.49999997) is 0 and becomes 1.
// cause: convertRoundOp
// releases: 16? 19? 21? 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%c: i1) -> f32 {
  %below = arith.constant 0.49999997 : f32
  %one = arith.constant 1.0 : f32
  %x = arith.select %c, %below, %one : f32
  %r = math.round %x : f32
  return %r : f32
}
