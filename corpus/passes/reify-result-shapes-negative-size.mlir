// kind: invalid
// pipeline: reify-result-shapes
// rule: reify-result-shapes
// signature: tensor.pad-reify_result_shapes-af5c
// also: tensor.pad-reify_result_shapes-2efa tensor.concat-reify_result_shapes-a423
// op: tensor.pad
// fault: A size that folds to a negative number is written into the type.
// cause: reifyOpResultShapes
// releases: 16? 19? 21 22
// confirmed: mlir-opt prints IR that does not parse
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%t: tensor<1xi8>, %v: i8) -> tensor<?xi8> {
  %amount = arith.constant -2 : index
  %r = tensor.pad %t low[%amount] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i8
  } : tensor<1xi8> to tensor<?xi8>
  return %r : tensor<?xi8>
}
