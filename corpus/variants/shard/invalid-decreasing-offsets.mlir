shard.grid @devices(shape = 2x3)
func.func @f() -> !shard.sharding {
  %c0_i64 = arith.constant 0 : i64
  %sharding = shard.sharding @devices split_axes = [[1]] sharded_dims_offsets = [3, %c0_i64, 4, 6] : !shard.sharding
  return %sharding : !shard.sharding
}
// -----
shard.grid @devices(shape = 2x3)
func.func @f() -> !shard.sharding {
  %c1_i64 = arith.constant 1 : i64
  %sharding = shard.sharding @devices split_axes = [[1]] sharded_dims_offsets = [%c1_i64, 0, 4, 6] : !shard.sharding
  return %sharding : !shard.sharding
}
