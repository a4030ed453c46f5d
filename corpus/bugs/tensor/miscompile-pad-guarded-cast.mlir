// kind: miscompile
// rule: FoldTargetTensorCast
// signature: tensor.pad-FoldTargetTensorCast-81a8
// also: tensor.pad-FoldTargetTensorCast-72cb
// fault: A cast that only a condition reaches is merged into the pad before it, which then claims that size on every path.
// cause: FoldTargetTensorCast
// releases: 16 19 21 22
// confirmed: mlir-runner prints [5, 5, 5, 5] before and dies of a segmentation fault after, for 100000 elements, is_three = false and other = 5
// input: ordinary
// report: no report found
// source: campaign
func.func @maybe_four(%t: tensor<?xi32>, %v: i32, %is_three: i1, %other: tensor<4xi32>) -> tensor<4xi32> {
  %padded = tensor.pad %t low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<?xi32> to tensor<?xi32>
  %r = scf.if %is_three -> tensor<4xi32> {
    %four = tensor.cast %padded : tensor<?xi32> to tensor<4xi32>
    scf.yield %four : tensor<4xi32>
  } else {
    scf.yield %other : tensor<4xi32>
  }
  return %r : tensor<4xi32>
}
