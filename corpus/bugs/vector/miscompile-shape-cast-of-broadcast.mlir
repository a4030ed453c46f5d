// kind: miscompile
// rule: ShapeCastBroadcastFolder
// signature: vector.shape_cast-ShapeCastBroadcastFolder-6228
// former: vector.shape_cast-ShapeCastBroadcastFolder-f087
// fault: A broadcast and a shape_cast become one broadcast whenever the types allow it, even if that repeats other elements.
// cause: ShapeCastBroadcastFolder
// releases: 21 22
// confirmed: mlir-runner prints ((0, 1), (0, 1)) before and ((0, 0), (1, 1)) after, for v = [[0], [1]]
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/190230
// source: campaign
func.func @tile(%v: vector<2x1xi32>) -> vector<2x2xi32> {
  %twice = vector.broadcast %v : vector<2x1xi32> to vector<2x2x1xi32>
  %r = vector.shape_cast %twice : vector<2x2x1xi32> to vector<2x2xi32>
  return %r : vector<2x2xi32>
}
