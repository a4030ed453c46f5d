// kind: invalid
// rule: FoldCollapseOfCastOp
// signature: tensor.collapse_shape-FoldCollapseOfCastOp-96bd
// fault: The product of the sizes that a cast hid overflows, and the negative result is written into the type.
// cause: CollapseShapeOp::inferCollapsedType, in FoldCollapseOfCastOp
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize prints a negative size, which does not parse
// input: degenerate
// report: no report found
// source: campaign
func.func @flatten(%t: tensor<4611686018427387904x3xi8>) -> tensor<?xi8> {
  %loose = tensor.cast %t : tensor<4611686018427387904x3xi8> to tensor<?x?xi8>
  %r = tensor.collapse_shape %loose [[0, 1]] : tensor<?x?xi8> into tensor<?xi8>
  return %r : tensor<?xi8>
}
