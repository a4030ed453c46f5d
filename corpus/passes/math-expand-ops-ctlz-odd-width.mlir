// kind: miscompile
// pipeline: math-expand-ops
// rule: math-expand-ops
// signature: math.ctlz-math_expand_ops-04b6
// pattern: pattern#0
// op: math.ctlz
// former: math.ctlz-math_expand_ops-d0eb
// fault: The binary search assumes that the width is a power of two; ctlz(1) in i7 is 6 and becomes 4.
// cause: convertCtlzOp
// releases: 16? 19? 21? 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: i7) -> i7 {
  %r = math.ctlz %x : i7
  return %r : i7
}
