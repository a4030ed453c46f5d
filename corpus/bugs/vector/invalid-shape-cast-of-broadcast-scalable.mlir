// kind: invalid
// rule: ShapeCastBroadcastFolder
// signature: vector.shape_cast-ShapeCastBroadcastFolder-b362
// former: vector.shape_cast-ShapeCastBroadcastFolder-f087
// fault: Element counts are compared without vscale, so a broadcast along a dimension of size [1] is dropped.
// cause: ShapeCastBroadcastFolder
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @repeat(%v: vector<2xi32>) -> vector<[2]xi32> {
  %rows = vector.broadcast %v : vector<2xi32> to vector<[1]x2xi32>
  %r = vector.shape_cast %rows : vector<[1]x2xi32> to vector<[2]xi32>
  return %r : vector<[2]xi32>
}
