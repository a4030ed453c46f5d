// kind: miscompile
// pipeline: linalg-fold-unit-extent-dims
// rule: linalg-fold-unit-extent-dims
// signature: linalg.generic-linalg_fold_unit_extent_dims-06b5
// also: linalg.generic-linalg_fold_unit_extent_dims-3b5e linalg.generic-linalg_fold_unit_extent_dims-d158 linalg.generic-linalg_fold_unit_extent_dims-7ba3
// pattern: DropUnitDims
// op: linalg.generic
// former: linalg.generic-linalg_fold_unit_extent_dims-942a
// fault: The output is moved to the inputs and replaced by tensor.empty, though only one of its elements is written; for a = [5] and init = [10, 20] the result is [10, 25] and its 10 becomes undefined.
// cause: MoveInitOperandsToInput
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%a: tensor<1xi32>, %init: tensor<2xi32>) -> tensor<2xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i + 1)>], iterator_types = ["parallel"]} ins(%a : tensor<1xi32>) outs(%init : tensor<2xi32>) {
  ^bb0(%x: i32, %acc: i32):
    %s = arith.addi %x, %acc : i32
    linalg.yield %s : i32
  } -> tensor<2xi32>
  return %r : tensor<2xi32>
}
