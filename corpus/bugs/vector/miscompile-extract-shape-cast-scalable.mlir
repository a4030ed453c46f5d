// kind: miscompile
// rule: vector.extract::fold
// signature: vector.extract-fold-4ffa
// former: vector.extract-fold-7301
// fault: A position is carried through a shape_cast with strides that leave out vscale.
// cause: foldExtractFromShapeCast
// releases: 16? 19 21 22
// confirmed: documentation keeps the order of the elements, so for vscale = 2 the result is element 4 before and element 2 after
// input: ordinary
// report: no report found
// source: campaign
func.func @second_row(%v: vector<[2]x2xi32>) -> i32 {
  %rows = vector.shape_cast %v : vector<[2]x2xi32> to vector<2x[2]xi32>
  %r = vector.extract %rows[1, 0] : i32 from vector<2x[2]xi32>
  return %r : i32
}
