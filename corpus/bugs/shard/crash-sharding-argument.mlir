// kind: crash
// rule: FoldDuplicateShardOp
// signature: shard.shard-FoldDuplicateShardOp-fde9
// also: shard.shard-FoldDuplicateShardOp-95cf
// fault: Each sharding is taken to come from a `shard.sharding`.
// cause: shard::Sharding::Sharding
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @twice(%sharding: !shard.sharding, %x: tensor<2xi8>) -> (tensor<2xi8>, tensor<2xi8>) {
  %a = shard.shard %x to %sharding : tensor<2xi8>
  %b = shard.shard %x to %sharding : tensor<2xi8>
  return %a, %b : tensor<2xi8>, tensor<2xi8>
}
