// kind: invalid
// rule: FoldFillWithCopy
// signature: linalg.copy-FoldFillWithCopy-6a04
// fault: A converting copy of a fill becomes a fill with the unconverted scalar.
// cause: FoldFillWithCopy, for a filled input
// releases: 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
func.func @widen(%v: i8, %scratch: tensor<2xi8>, %out: tensor<2xi32>) -> tensor<2xi32> {
  %filled = linalg.fill ins(%v : i8) outs(%scratch : tensor<2xi8>) -> tensor<2xi8>
  %r = linalg.copy ins(%filled : tensor<2xi8>) outs(%out : tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
