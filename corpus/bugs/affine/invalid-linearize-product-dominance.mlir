// kind: invalid
// rule: CancelLinearizeOfDelinearizePortion
// signature: affine.linearize_index-CancelLinearizeOfDelinearizePortion-d40c
// also: affine.linearize_index-CancelLinearizeOfDelinearizePortion-1f14
// former: affine.linearize_index-CancelLinearizeOfDelinearizePortion-582d
// fault: The product of a run of the basis is built before the delinearize_index, where its factors may not be defined yet.
// cause: CancelLinearizeOfDelinearizePortion
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: index, %n: index) -> index {
  %d:2 = affine.delinearize_index %x into (4) : index, index
  %rows = arith.addi %n, %n : index
  %r = affine.linearize_index disjoint [%n, %d#0, %d#1] by (%rows, 4) : index
  return %r : index
}
