// kind: encoding
// rule: FoldFillWithPad
// signature: tensor.pad-FoldFillWithPad-4d6b
// fault: A pad of a fill becomes a fill of a new empty tensor that has no encoding.
// cause: FoldFillWithPad
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize prints a fill of tensor<3xi32>
// input: ordinary
// report: no report found
// source: campaign
func.func @extend(%v: i32, %t: tensor<2xi32, "packed">) -> tensor<3xi32, "packed"> {
  %filled = linalg.fill ins(%v : i32) outs(%t : tensor<2xi32, "packed">) -> tensor<2xi32, "packed">
  %r = tensor.pad %filled low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<2xi32, "packed"> to tensor<3xi32, "packed">
  return %r : tensor<3xi32, "packed">
}
