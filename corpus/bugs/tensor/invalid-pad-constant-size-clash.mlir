// kind: invalid
// rule: FoldStaticPadding
// signature: tensor.pad-FoldStaticPadding-3412
// fault: A constant padding is made static even if it contradicts a static result size, so undefined IR becomes invalid.
// cause: FoldStaticPadding
// releases: 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
func.func @extend(%t: tensor<1x1xi32>, %v: i32) -> tensor<1x?xi32> {
  %one = arith.constant 1 : index
  %r = tensor.pad %t low[%one, 0] high[0, %one] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : i32
  } : tensor<1x1xi32> to tensor<1x?xi32>
  return %r : tensor<1x?xi32>
}
