// kind: miscompile
// rule: EraseIdentityLinalgOp
// signature: linalg-EraseIdentityLinalgOp-3540
// fault: A generic whose maps are equal is replaced by its input even if the maps reach only part of the output.
// cause: EraseIdentityLinalgOp
// releases: 22
// confirmed: mlir-runner prints [[1, 0], [0, 4]] before and [[1, 2], [3, 4]] after, for from = [[1, 2], [3, 4]] and a zero destination
// report: no report found
// source: campaign
#diagonal = affine_map<(i) -> (i, i)>
func.func @copy_diagonal(%from: tensor<2x2xi32>, %to: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {indexing_maps = [#diagonal, #diagonal], iterator_types = ["parallel"]} ins(%from : tensor<2x2xi32>) outs(%to : tensor<2x2xi32>) {
  ^bb0(%x: i32, %old: i32):
    linalg.yield %x : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}
