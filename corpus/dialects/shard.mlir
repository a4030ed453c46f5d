shard.grid @devices(shape = 2x3)
func.func @to_all(%x: tensor<6x2xf32>) -> tensor<6x2xf32> {
  %a = shard.all_gather %x on @devices gather_axis = 1 : tensor<6x2xf32> -> tensor<6x2xf32>
  %b = shard.all_reduce %a on @devices reduction = max : tensor<6x2xf32> -> tensor<6x2xf32>
  %c = shard.all_slice %b on @devices slice_axis = 0 : tensor<6x2xf32> -> tensor<6x2xf32>
  %d = shard.all_to_all %c on @devices split_axis = 0 concat_axis = 1 : tensor<6x2xf32> -> tensor<6x2xf32>
  %e = shard.reduce_scatter %d on @devices scatter_axis = 0 : tensor<6x2xf32> -> tensor<6x2xf32>
  return %e : tensor<6x2xf32>
}

// -----

shard.grid @devices(shape = 2x3)
func.func @with_a_root(%x: tensor<?xi16>) -> tensor<?xi16> {
  %a = shard.broadcast %x on @devices root = [] : (tensor<?xi16>) -> tensor<?xi16>
  %b = shard.gather %a on @devices gather_axis = 0 root = [] : (tensor<?xi16>) -> tensor<?xi16>
  %c = shard.reduce %b on @devices root = [] : (tensor<?xi16>) -> tensor<?xi16>
  %d = shard.scatter %c on @devices scatter_axis = 0 root = [] : (tensor<?xi16>) -> tensor<?xi16>
  %e = shard.send %d on @devices destination = [] : (tensor<?xi16>) -> tensor<?xi16>
  %f = shard.recv %e on @devices : (tensor<?xi16>) -> tensor<?xi16>
  return %f : tensor<?xi16>
}

// -----

shard.grid @devices(shape = 2x3)
func.func @along_an_axis(%x: tensor<2xi32>, %root: index) -> tensor<6xi64> {
  %a = shard.all_gather %x on @devices grid_axes = [1] gather_axis = 0 : tensor<2xi32> -> tensor<6xi32>
  %b = shard.shift %a on @devices grid_axes = [0] shift_axis = 0 offset = -1 rotate : tensor<6xi32> -> tensor<6xi32>
  %c = shard.reduce %b on @devices grid_axes = [0] root = [%root] : (tensor<6xi32>, index) -> tensor<6xi64>
  return %c : tensor<6xi64>
}

// -----

shard.grid @devices(shape = 2x3)
func.func @shardings(%x: tensor<6x6xf32>, %n: i64) -> (tensor<6x6xf32>, tensor<6x6xf32>, !shard.sharding) {
  %two = arith.constant 2 : i64
  %halo = shard.sharding @devices split_axes = [[0]] halo_sizes = [%two, %n] : !shard.sharding
  %even = shard.sharding @devices split_axes = [[1]] sharded_dims_offsets = [0, %two, 4, 6] : !shard.sharding
  %plain = shard.sharding @devices split_axes = [[], [0]] : !shard.sharding
  %a = shard.shard %x to %halo : tensor<6x6xf32>
  %b = shard.shard %x to %plain annotate_for_users : tensor<6x6xf32>
  return %a, %b, %even : tensor<6x6xf32>, tensor<6x6xf32>, !shard.sharding
}
