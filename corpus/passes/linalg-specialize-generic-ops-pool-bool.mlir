// kind: crash
// pipeline: linalg-specialize-generic-ops
// rule: linalg-specialize-generic-ops
// signature: linalg.generic-linalg_specialize_generic_ops-5e31
// pattern: LinalgSpecializationPattern
// op: linalg.generic
// fault: An unsigned maximum of booleans becomes a named pooling op, whose body cannot be built for i1.
// cause: specializeGenericOp, for pooling ops
// releases: 16? 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%a: tensor<1x3x1xi1>, %window: tensor<2xi1>, %init: tensor<1x2x1xi1>) -> tensor<1x2x1xi1> {
  %r = linalg.generic {indexing_maps = [affine_map<(n, w, c, k) -> (n, w + k, c)>, affine_map<(n, w, c, k) -> (k)>, affine_map<(n, w, c, k) -> (n, w, c)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%a, %window : tensor<1x3x1xi1>, tensor<2xi1>) outs(%init : tensor<1x2x1xi1>) {
  ^bb0(%x: i1, %unused: i1, %acc: i1):
    %m = arith.maxui %acc, %x : i1
    linalg.yield %m : i1
  } -> tensor<1x2x1xi1>
  return %r : tensor<1x2x1xi1>
}
