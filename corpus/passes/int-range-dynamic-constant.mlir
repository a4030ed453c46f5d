// kind: invalid
// pipeline: int-range-optimizations
// rule: int-range-optimizations
// signature: arith.remui-int_range_optimizations-6d2a
// pattern: MaterializeKnownConstantValues
// op: arith.remui
// former: arith.remui-int_range_optimizations-bf96
// fault: A dynamically shaped value of known range is replaced by a dense constant of dynamic shape.
// cause: maybeReplaceWithConstant
// releases: 21 22
// confirmed: mlir-opt -int-range-optimizations prints IR that does not parse
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/210628
// source: campaign
func.func @f(%arg0: tensor<?xi1>) -> tensor<?xi1> {
  %0 = arith.remui %arg0, %arg0 : tensor<?xi1>
  return %0 : tensor<?xi1>
}
