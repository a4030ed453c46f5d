// kind: crash
// pipeline: linalg-fuse-elementwise-ops
// rule: linalg-fuse-elementwise-ops
// signature: linalg.copy-linalg_fuse_elementwise_ops-b3db
// pattern: FoldConstantTranspose
// op: linalg.copy
// fault: Folding the copy of a constant of rank 0 reads the first of no indices.
// cause: FoldConstantBase, for FoldConstantTranspose
// releases: 19 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: no report found
// flaky: It reads memory that was never written.
// source: campaign
func.func @f(%b: tensor<i32>) -> tensor<i32> {
  %c = arith.constant dense<1> : tensor<i32>
  %r = linalg.copy ins(%c : tensor<i32>) outs(%b : tensor<i32>) -> tensor<i32>
  return %r : tensor<i32>
}
