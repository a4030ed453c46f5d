// kind: invalid
// rule: pattern#2
// signature: vector.extract-pattern_2-cd2a
// former: vector.extract-pattern_2-490d
// fault: One row of a dimension of size [1] is taken to be the whole vector, and the extract becomes a shape_cast.
// cause: foldExtractFromShapeCastToShapeCast
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @first_row(%v: vector<2x[2]xi32>) -> vector<4xi32> {
  %rows = vector.shape_cast %v : vector<2x[2]xi32> to vector<[1]x4xi32>
  %r = vector.extract %rows[0] : vector<4xi32> from vector<[1]x4xi32>
  return %r : vector<4xi32>
}
