// kind: miscompile
// pipeline: linalg-fuse-elementwise-ops
// rule: linalg-fuse-elementwise-ops
// signature: linalg.generic-linalg_fuse_elementwise_ops-ce43
// pattern: FuseElementwiseOps
// op: linalg.generic
// fault: A producer that reads its init is fused into a loop that visits each element several times, and so reads its own result; for a = 1, b = c = 0 and w = [1, 1] the result is 2 and becomes 3.
// cause: areElementwiseOpsFusable
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: campaign
#id = affine_map<(i) -> (i)>
func.func @f(%a: tensor<1xi32>, %b: tensor<1xi32>, %w: tensor<2xi32>, %c: tensor<1xi32>) -> tensor<1xi32> {
  %sum = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel"]} ins(%a : tensor<1xi32>) outs(%b : tensor<1xi32>) {
  ^bb0(%x: i32, %y: i32):
    %s = arith.addi %x, %y : i32
    linalg.yield %s : i32
  } -> tensor<1xi32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, k) -> (i)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%sum, %w : tensor<1xi32>, tensor<2xi32>) outs(%c : tensor<1xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %p = arith.muli %x, %y : i32
    %s = arith.addi %p, %acc : i32
    linalg.yield %s : i32
  } -> tensor<1xi32>
  return %r : tensor<1xi32>
}
