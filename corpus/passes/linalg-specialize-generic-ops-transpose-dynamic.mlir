// kind: invalid
// pipeline: linalg-specialize-generic-ops
// rule: linalg-specialize-generic-ops
// signature: linalg.generic-linalg_specialize_generic_ops-4883
// pattern: LinalgSpecializationPattern
// op: linalg.generic
// fault: A size that is static in one operand and dynamic in the other is allowed in a generic, but not in the linalg.transpose that it becomes.
// cause: specializeGenericOp, after isaTransposeOpInterface
// releases: 16? 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%a: tensor<2x3xi32>, %b: tensor<?x2xi32>) -> tensor<?x2xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<2x3xi32>) outs(%b : tensor<?x2xi32>) {
  ^bb0(%x: i32, %y: i32):
    linalg.yield %x : i32
  } -> tensor<?x2xi32>
  return %r : tensor<?x2xi32>
}
