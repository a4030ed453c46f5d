func.func @f(%arg0: !shard.sharding) -> (tensor<?xi1>, tensor<?xi1>, tensor<?xi1>) {
  %0 = ub.poison : tensor<?xi1>
  %1 = ub.poison : tensor<?xi1>
  %sharding_annotated = shard.shard %1 to %arg0 : tensor<?xi1>
  %sharding_annotated_0 = shard.shard %0 to %arg0 : tensor<?xi1>
  return %sharding_annotated_0, %sharding_annotated, %0 : tensor<?xi1>, tensor<?xi1>, tensor<?xi1>
}
// -----
func.func @f(%arg0: tensor<i8>, %arg1: !shard.sharding) -> (tensor<i8>, tensor<i8>) {
  %sharding_annotated = shard.shard %arg0 to %arg1 : tensor<i8>
  %sharding_annotated_0 = shard.shard %arg0 to %arg1 : tensor<i8>
  return %sharding_annotated_0, %sharding_annotated : tensor<i8>, tensor<i8>
}
// -----
func.func @f(%arg0: !shard.sharding, %arg1: tensor<i8>) -> (tensor<i8>, tensor<i8>) {
  %sharding_annotated = shard.shard %arg1 to %arg0 : tensor<i8>
  %sharding_annotated_0 = shard.shard %arg1 to %arg0 : tensor<i8>
  return %sharding_annotated, %sharding_annotated_0 : tensor<i8>, tensor<i8>
}
