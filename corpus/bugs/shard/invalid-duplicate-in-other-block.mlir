// kind: invalid
// rule: FoldDuplicateShardOp
// signature: shard.shard-FoldDuplicateShardOp-3463
// fault: Two annotations of one value are put in order as if they were in one block, so one in an else branch gets to use one in the then branch.
// cause: FoldDuplicateShardOp
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/223332
// source: campaign
shard.grid @devices(shape = 2)
func.func @f(%c: i1, %x: tensor<2xi8>) -> tensor<2xi8> {
  %split = shard.sharding @devices split_axes = [[0]] : !shard.sharding
  %r = scf.if %c -> tensor<2xi8> {
    %a = shard.shard %x to %split : tensor<2xi8>
    scf.yield %a : tensor<2xi8>
  } else {
    %whole = shard.sharding @devices split_axes = [[]] : !shard.sharding
    %b = shard.shard %x to %whole : tensor<2xi8>
    scf.yield %b : tensor<2xi8>
  }
  return %r : tensor<2xi8>
}
