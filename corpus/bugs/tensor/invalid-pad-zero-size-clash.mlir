// kind: invalid
// rule: FoldStaticZeroPadding
// signature: tensor.pad-FoldStaticZeroPadding-8243
// fault: A pad by a constant zero becomes a cast even if the static sizes differ, so undefined IR becomes invalid.
// cause: FoldStaticZeroPadding
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @extend(%t: tensor<2xi32>, %v: i32) -> tensor<3xi32> {
  %none = arith.constant 0 : index
  %r = tensor.pad %t low[%none] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<2xi32> to tensor<3xi32>
  return %r : tensor<3xi32>
}
