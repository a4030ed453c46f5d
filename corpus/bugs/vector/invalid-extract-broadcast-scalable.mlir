// kind: invalid
// rule: vector.extract::fold
// signature: vector.extract-fold-1b24
// former: vector.extract-fold-db8e
// fault: Shapes are compared without their scalable flags, so a dimension that was stretched from 1 to [1] is taken to be unchanged.
// cause: foldExtractFromBroadcast
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @stretched_row(%v: vector<1xi32>) -> vector<[1]xi32> {
  %wide = vector.broadcast %v : vector<1xi32> to vector<2x[1]xi32>
  %r = vector.extract %wide[1] : vector<[1]xi32> from vector<2x[1]xi32>
  return %r : vector<[1]xi32>
}
