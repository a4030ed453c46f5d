// kind: invalid
// pipeline: linalg-fold-unit-extent-dims{use-rank-reducing-slices=true}
// rule: linalg-fold-unit-extent-dims
// signature: tensor.pad-linalg_fold_unit_extent_dims-9593
// also: tensor.pad-linalg_fold_unit_extent_dims-610e tensor.pad-linalg_fold_unit_extent_dims-c79f
// pattern: DropPadUnitDims
// op: tensor.pad
// fault: An amount of padding that is a constant operand is taken as static, while the size that it pads stays dynamic in the new types.
// cause: DropPadUnitDims
// releases: 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%t: tensor<1x2xi32>, %v: i32) -> tensor<1x?xi32> {
  %c1 = arith.constant 1 : index
  %r = tensor.pad %t low[0, 0] high[0, %c1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : i32
  } : tensor<1x2xi32> to tensor<1x?xi32>
  return %r : tensor<1x?xi32>
}
