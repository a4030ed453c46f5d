// kind: miscompile
// rule: ConditionallySpeculatable
// signature: linalg.pack-ConditionallySpeculatable-723a
// misleads: loop-invariant-code-motion
// fault: It is speculatable, but undefined for a partial tile if it has no padding value.
// cause: linalg::PackOp::getSpeculatability
// confirmed: documentation (LinalgRelayoutOps.td), and mlir-opt -loop-invariant-code-motion hoists it out of a loop of no trips
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%t: tensor<?xi8>, %d: tensor<2x3xi8>) {
  %0 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [3] into %d : tensor<?xi8> -> tensor<2x3xi8>
  return
}
