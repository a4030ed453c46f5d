// kind: miscompile
// pipeline: linalg-specialize-generic-ops
// rule: linalg-specialize-generic-ops
// signature: linalg.generic-linalg_specialize_generic_ops-5f81
// also: linalg.generic-linalg_specialize_generic_ops-24af
// pattern: LinalgSpecializationPattern
// op: linalg.generic
// former: linalg.generic-linalg_specialize_generic_ops-85ea
// fault: An absolute value in the body is lost when it becomes a matmul; for a = -3, b = 2 and c = 0 the result is 6 and becomes -6.
// cause: getSourceSkipUnary, called by isContractionBody
// releases: 16? 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/197178
// source: report
func.func @f(%a: tensor<1x1xi32>, %b: tensor<1x1xi32>, %c: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%a, %b : tensor<1x1xi32>, tensor<1x1xi32>) outs(%c : tensor<1x1xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %size = math.absi %x : i32
    %p = arith.muli %size, %y : i32
    %s = arith.addi %acc, %p : i32
    linalg.yield %s : i32
  } -> tensor<1x1xi32>
  return %r : tensor<1x1xi32>
}
