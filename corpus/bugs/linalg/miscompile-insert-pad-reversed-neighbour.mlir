// kind: miscompile
// rule: FoldInsertPadIntoFill
// signature: tensor.insert_slice-FoldInsertPadIntoFill-f097
// fault: An earlier insertion with a negative stride is taken not to overlap, so padding that should overwrite it is dropped.
// cause: FoldInsertPadIntoFill, in its test for disjoint ranges
// releases: 16 19 21 22
// confirmed: mlir-runner prints [3, 2, 9, 4] before and [3, 2, 1, 4] after, for a = [1, 2, 3], b = [4] and v = 9
// input: degenerate
// report: no report found
// source: reading
func.func @overwrite(%a: tensor<3xi32>, %b: tensor<1xi32>, %v: i32, %out: tensor<4xi32>) -> tensor<4xi32> {
  %filled = linalg.fill ins(%v : i32) outs(%out : tensor<4xi32>) -> tensor<4xi32>
  %reversed = tensor.insert_slice %a into %filled[2] [3] [-1] : tensor<3xi32> into tensor<4xi32>
  %padded = tensor.pad %b low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<1xi32> to tensor<2xi32>
  %r = tensor.insert_slice %padded into %reversed[2] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %r : tensor<4xi32>
}
