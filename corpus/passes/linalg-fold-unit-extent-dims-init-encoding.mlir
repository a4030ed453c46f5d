// kind: invalid
// pipeline: linalg-fold-unit-extent-dims
// rule: linalg-fold-unit-extent-dims
// signature: linalg.generic-linalg_fold_unit_extent_dims-227b
// pattern: MoveInitOperandsToInput
// op: linalg.generic
// fault: An init that the body reads is moved to the inputs, and replaced by a tensor.empty without its encoding.
// cause: MoveInitOperandsToInput
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%b: tensor<2xi32, "e">) -> tensor<2xi32, "e"> {
  %p = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%b : tensor<2xi32, "e">) {
  ^bb0(%y: i32):
    %s = arith.addi %y, %y : i32
    linalg.yield %s : i32
  } -> tensor<2xi32, "e">
  return %p : tensor<2xi32, "e">
}
