// kind: miscompile
// pipeline: linalg-specialize-generic-ops
// rule: linalg-specialize-generic-ops
// signature: linalg.generic-linalg_specialize_generic_ops-03a8
// pattern: LinalgSpecializationPattern
// op: linalg.generic
// former: linalg.generic-linalg_specialize_generic_ops-85ea
// fault: A sum of products modulo 2 becomes a matmul, which for i1 uses or; with all inputs true the result is false and becomes true.
// cause: specializeLinalgContractions
// releases: 16? 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/198235
// source: report
func.func @f(%a: tensor<1x1xi1>, %b: tensor<1x1xi1>, %c: tensor<1x1xi1>) -> tensor<1x1xi1> {
  %r = linalg.generic {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%a, %b : tensor<1x1xi1>, tensor<1x1xi1>) outs(%c : tensor<1x1xi1>) {
  ^bb0(%x: i1, %y: i1, %acc: i1):
    %p = arith.muli %x, %y : i1
    %s = arith.addi %acc, %p : i1
    linalg.yield %s : i1
  } -> tensor<1x1xi1>
  return %r : tensor<1x1xi1>
}
