// kind: invalid
// rule: InferStaticShapeOfOperands
// signature: linalg-InferStaticShapeOfOperands-ca17
// fault: Operands whose static sizes disagree are all made static, so undefined IR becomes invalid.
// cause: InferStaticShapeOfOperands
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @add(%a: tensor<?x2xi32>, %b: tensor<3x?xi32>, %out: tensor<4x2xi32>) -> tensor<4x2xi32> {
  %r = linalg.add ins(%a, %b : tensor<?x2xi32>, tensor<3x?xi32>) outs(%out : tensor<4x2xi32>) -> tensor<4x2xi32>
  return %r : tensor<4x2xi32>
}
