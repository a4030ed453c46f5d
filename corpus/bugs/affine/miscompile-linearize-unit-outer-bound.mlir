// kind: miscompile
// rule: DropLinearizeUnitComponentsIfDisjointOrZero
// signature: affine.linearize_index-DropLinearizeUnitComponentsIfDisjointOrZero-be45
// fault: A first index with the bound 1 is dropped as 0, although disjoint allows it to be negative.
// cause: DropLinearizeUnitComponentsIfDisjointOrZero
// releases: 16? 19? 21 22
// confirmed: mlir-runner prints -8 before and 0 after, for row = -1, column = 0
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%row: index, %column: index) -> index {
  %r = affine.linearize_index disjoint [%row, %column] by (1, 8) : index
  return %r : index
}
