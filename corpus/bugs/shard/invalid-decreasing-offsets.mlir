// kind: invalid
// rule: NormalizeSharding
// signature: shard.sharding-NormalizeSharding-5ff9
// fault: Constant offsets become attributes even if they decrease, which the verifier rejects.
// cause: NormalizeSharding
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
shard.grid @devices(shape = 2)
func.func @decreasing() -> !shard.sharding {
  %five = arith.constant 5 : i64
  %r = shard.sharding @devices split_axes = [[0]] sharded_dims_offsets = [0, %five, 4] : !shard.sharding
  return %r : !shard.sharding
}
