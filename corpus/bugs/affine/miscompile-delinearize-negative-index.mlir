// kind: miscompile
// rule: CancelDelinearizeOfLinearizeDisjointExactTail
// signature: affine.delinearize_index-CancelDelinearizeOfLinearizeDisjointExactTail-ecbf
// fault: A first index that is negative, as disjoint allows, is forwarded to a result of delinearize_index that is a remainder.
// cause: CancelDelinearizeOfLinearizeDisjointExactTail
// releases: 16? 19? 21 22
// confirmed: mlir-runner prints -1 5 0 before and 0 -1 0 after, for row = -1, column = 0
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%row: index, %column: index) -> (index, index, index) {
  %flat = affine.linearize_index disjoint [%row, %column] by (6, 3) : index
  %r:3 = affine.delinearize_index %flat into (6, 3) : index, index, index
  return %r#0, %r#1, %r#2 : index, index, index
}
