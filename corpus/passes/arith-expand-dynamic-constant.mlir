// kind: invalid
// pipeline: arith-expand
// rule: arith-expand
// signature: arith.ceildivsi-arith_expand-3b28
// also: arith.ceildivui-arith_expand-ab16 arith.floordivsi-arith_expand-337c
// pattern: CeilDivSIOpConverter
// op: arith.ceildivsi
// fault: The expansion of an op on dynamically shaped tensors builds dense constants of dynamic shape.
// cause: createConst
// releases: 16 19 21 22
// confirmed: mlir-opt prints IR that does not parse
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%a: tensor<?xi32>, %b: tensor<?xi32>) -> tensor<?xi32> {
  %r = arith.ceildivsi %a, %b : tensor<?xi32>
  return %r : tensor<?xi32>
}
