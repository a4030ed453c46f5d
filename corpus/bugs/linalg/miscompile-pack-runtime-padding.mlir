// kind: miscompile
// rule: linalg.pack::fold
// signature: linalg.pack-fold-e829
// fault: A pack of a splat constant folds to that splat even when its padding value is not a constant, so the padding is lost.
// cause: PackOp::fold
// releases: 16? 19? 21 22
// confirmed: mlir-runner prints [[7, 7], [7, 9]] before and [[7, 7], [7, 7]] after, for pad = 9, with the pack lowered by transform.structured.lower_pack
// input: ordinary
// report: no report found
// source: campaign
func.func @tile(%pad: i32, %out: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %sevens = arith.constant dense<7> : tensor<3xi32>
  %r = linalg.pack %sevens padding_value(%pad : i32) inner_dims_pos = [0] inner_tiles = [2] into %out : tensor<3xi32> -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}
