// kind: invalid
// rule: FoldInsertPadIntoFill
// signature: tensor.insert_slice-FoldInsertPadIntoFill-399e
// also: tensor.insert_slice-FoldInsertPadIntoFill-21aa tensor.insert_slice-FoldInsertPadIntoFill-4bbb
// former: tensor.insert_slice-FoldInsertPadIntoFill-f097
// fault: The offset past the low padding is made static without a bounds check, and the verifier rejects it; the input is defined for an empty t.
// cause: FoldInsertPadIntoFill
// releases: 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @only_padding(%t: tensor<?xi32>, %v: i32, %n: index, %out: tensor<2xi32>) -> tensor<2xi32> {
  %padded = tensor.pad %t low[2] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<?xi32> to tensor<?xi32>
  %filled = linalg.fill ins(%v : i32) outs(%out : tensor<2xi32>) -> tensor<2xi32>
  %r = tensor.insert_slice %padded into %filled[0] [%n] [1] : tensor<?xi32> into tensor<2xi32>
  return %r : tensor<2xi32>
}
