// kind: miscompile
// pipeline: linalg-specialize-generic-ops
// rule: linalg-specialize-generic-ops
// signature: linalg.generic-linalg_specialize_generic_ops-53bd
// also: linalg.generic-linalg_specialize_generic_ops-4d08
// pattern: LinalgSpecializationPattern
// op: linalg.generic
// fault: A product with a transposed operand becomes a plain matmul; for a = [[1, 2], [3, 4]], b = [[0, 1], [0, 0]] and c = 0 the result is [[2, 0], [4, 0]] and becomes [[0, 1], [0, 3]].
// cause: specializeLinalgContractions
// releases: 16? 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/181387
// source: campaign
func.func @f(%a: tensor<2x2xi32>, %b: tensor<2x2xi32>, %c: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%a, %b : tensor<2x2xi32>, tensor<2x2xi32>) outs(%c : tensor<2x2xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %p = arith.muli %x, %y : i32
    %s = arith.addi %acc, %p : i32
    linalg.yield %s : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}
