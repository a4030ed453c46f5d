// kind: miscompile
// pipeline: linalg-fuse-elementwise-ops
// rule: linalg-fuse-elementwise-ops
// signature: linalg.generic-linalg_fuse_elementwise_ops-ce43
// shares: linalg-fuse-elementwise-ops-init-read-again.mlir
// pattern: FuseElementwiseOps
// op: linalg.generic
// fault: A producer that loads from memory is fused past a store.
// cause: areElementwiseOpsFusable
// releases: 16 19 21 22
// confirmed: mlir-runner prints [1, 1] before and [7, 7] after, for m = 1, b = 0 and v = 7
// input: ordinary
// report: no report found
// source: reading
#id = affine_map<(i) -> (i)>
func.func @f(%m: memref<i32>, %b: tensor<2xi32>, %v: i32) -> tensor<2xi32> {
  %p = linalg.generic {indexing_maps = [#id], iterator_types = ["parallel"]} outs(%b : tensor<2xi32>) {
  ^bb0(%y: i32):
    %s = memref.load %m[] : memref<i32>
    linalg.yield %s : i32
  } -> tensor<2xi32>
  memref.store %v, %m[] : memref<i32>
  %r = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel"]} ins(%p : tensor<2xi32>) outs(%b : tensor<2xi32>) {
  ^bb0(%x: i32, %y: i32):
    %s = arith.addi %x, %y : i32
    linalg.yield %s : i32
  } -> tensor<2xi32>
  return %r : tensor<2xi32>
}
