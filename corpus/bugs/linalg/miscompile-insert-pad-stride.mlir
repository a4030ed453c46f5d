// kind: miscompile
// rule: FoldInsertPadIntoFill
// signature: tensor.insert_slice-FoldInsertPadIntoFill-4e7b
// former: tensor.insert_slice-FoldInsertPadIntoFill-f097
// fault: When the padding is dropped from an inserted tile, the low padding is added to the offset without being multiplied by the stride.
// cause: FoldInsertPadIntoFill
// releases: 16 19 21 22
// confirmed: mlir-runner prints [9, 9, 1, 9, 2] before and [9, 1, 9, 2, 9] after, for t = [1, 2] and v = 9
// input: ordinary
// report: no report found
// source: campaign
func.func @spread(%t: tensor<2xi32>, %v: i32, %out: tensor<5xi32>) -> tensor<5xi32> {
  %padded = tensor.pad %t low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<2xi32> to tensor<3xi32>
  %filled = linalg.fill ins(%v : i32) outs(%out : tensor<5xi32>) -> tensor<5xi32>
  %r = tensor.insert_slice %padded into %filled[0] [3] [2] : tensor<3xi32> into tensor<5xi32>
  return %r : tensor<5xi32>
}
