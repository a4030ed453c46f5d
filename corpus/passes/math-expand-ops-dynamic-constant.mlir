// kind: invalid
// pipeline: math-expand-ops
// rule: math-expand-ops
// signature: math.ctlz-math_expand_ops-e4a9
// also: math.acosh-math_expand_ops-52fd math.atanh-math_expand_ops-d598 math.cosh-math_expand_ops-82a2 math.round-math_expand_ops-546e math.roundeven-math_expand_ops-7aaf math.sinh-math_expand_ops-9666 math.exp2-math_expand_ops-da03
// pattern: pattern#0
// op: math.ctlz
// fault: The expansion of an op on dynamically shaped tensors builds dense constants of dynamic shape.
// cause: createIntConst and createFloatConst
// releases: 16? 19? 21? 22
// confirmed: mlir-opt prints IR that does not parse
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/203753
// source: campaign
func.func @f(%x: tensor<?xi8>) -> tensor<?xi8> {
  %r = math.ctlz %x : tensor<?xi8>
  return %r : tensor<?xi8>
}
