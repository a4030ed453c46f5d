// kind: invalid
// pipeline: linalg-fuse-elementwise-ops
// rule: linalg-fuse-elementwise-ops
// signature: linalg.generic-linalg_fuse_elementwise_ops-1295
// pattern: RemoveOutsDependency
// op: linalg.generic
// fault: An init that the body does not read is replaced by a tensor.empty without its encoding.
// cause: RemoveOutsDependency
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%t: tensor<2xi32, "packed">, %v: i32) -> tensor<2xi32, "packed"> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%t : tensor<2xi32, "packed">) {
  ^bb0(%old: i32):
    linalg.yield %v : i32
  } -> tensor<2xi32, "packed">
  return %r : tensor<2xi32, "packed">
}
