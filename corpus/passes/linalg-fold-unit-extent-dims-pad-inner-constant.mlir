// kind: crash
// pipeline: linalg-fold-unit-extent-dims
// rule: linalg-fold-unit-extent-dims
// signature: tensor.pad-linalg_fold_unit_extent_dims-5828
// pattern: DropPadUnitDims
// op: tensor.pad
// former: tensor.pad-linalg_fold_unit_extent_dims-3ef9
// fault: The new pad uses a constant that lies inside the region of the old one, which is then erased.
// cause: DropPadUnitDims
// releases: 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/203813
// source: report
func.func @f(%t: tensor<1x2xi32>) -> tensor<1x5xi32> {
  %r = tensor.pad %t low[0, 1] high[0, 2] {
  ^bb0(%i: index, %j: index):
    %seven = arith.constant 7 : i32
    tensor.yield %seven : i32
  } : tensor<1x2xi32> to tensor<1x5xi32>
  return %r : tensor<1x5xi32>
}
