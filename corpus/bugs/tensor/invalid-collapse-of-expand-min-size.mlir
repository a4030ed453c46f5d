// kind: invalid
// rule: ComposeCollapseOfExpandOp
// signature: tensor.collapse_shape-ComposeCollapseOfExpandOp-3158
// also: memref.collapse_shape-ComposeCollapseOfExpandOp-15ac tensor.pad-FoldConsecutiveConstantPadding-435f tensor.pad-FoldConsecutiveConstantPadding-7905 tensor.pad-FoldStaticZeroPadding-e12a tensor.pad-FoldOrthogonalPaddings-0b84 memref.subview-expand_strided_metadata-5331
// fault: A computed size or padding equal to the dynamic marker is stored as static, leaving a dynamic slot with no operand.
// cause: decomposeMixedValues and dispatchIndexOpFoldResults, given that number by ComposeCollapseOfExpandOp or FoldConsecutiveConstantPadding
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @regroup(%t: tensor<?xi32>) -> tensor<?x1xi32> {
  %least = arith.constant -9223372036854775808 : index
  %fine = tensor.expand_shape %t [[0, 1, 2]] output_shape [1, %least, 1] : tensor<?xi32> into tensor<1x?x1xi32>
  %r = tensor.collapse_shape %fine [[0, 1], [2]] : tensor<1x?x1xi32> into tensor<?x1xi32>
  return %r : tensor<?x1xi32>
}
