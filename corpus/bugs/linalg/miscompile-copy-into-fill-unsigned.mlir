// kind: miscompile
// rule: FoldFillWithCopy
// signature: linalg.copy-FoldFillWithCopy-6a04
// fault: A copy is taken not to convert: one into a fill is rebuilt without its cast attribute, so an unsigned conversion becomes signed, and one of a fill keeps the unconverted scalar.
// cause: FoldFillWithCopy
// releases: 19 21 22
// confirmed: mlir-runner prints [255, 1] before and [-1, 1] after, for t = [255, 1]
// input: ordinary
// report: no report found
// source: campaign
func.func @widen(%t: tensor<2xi8>, %v: i32, %out: tensor<2xi32>) -> tensor<2xi32> {
  %filled = linalg.fill ins(%v : i32) outs(%out : tensor<2xi32>) -> tensor<2xi32>
  %r = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%t : tensor<2xi8>) outs(%filled : tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
