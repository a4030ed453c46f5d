// kind: invalid
// rule: FoldTransposeBroadcast
// signature: vector.transpose-FoldTransposeBroadcast-45e1
// former: vector.transpose-FoldTransposeBroadcast-b8ba
// fault: A dimension of size [1] is moved as if it were a unit dimension, which leaves a broadcast between mismatched types.
// cause: FoldTransposeBroadcast
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @swap(%v: vector<[1]x1xi32>) -> vector<2x1x[1]xi32> {
  %wide = vector.broadcast %v : vector<[1]x1xi32> to vector<2x[1]x1xi32>
  %r = vector.transpose %wide, [0, 2, 1] : vector<2x[1]x1xi32> to vector<2x1x[1]xi32>
  return %r : vector<2x1x[1]xi32>
}
