// kind: miscompile
// rule: CancelLinearizeOfDelinearizePortion
// signature: affine.linearize_index-CancelLinearizeOfDelinearizePortion-d673
// fault: The outer bound of a linearize_index that may never run is put on the delinearize_index that feeds it.
// cause: CancelLinearizeOfDelinearizePortion
// releases: 16? 19? 21 22
// confirmed: documentation (AffineOps.td): a basis of 0 is undefined, and mlir-opt -canonicalize makes rows one even if needed is false
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: index, %rows: index, %needed: i1) -> (index, index) {
  %d:3 = affine.delinearize_index %x into (4, 3) : index, index, index
  %r = scf.if %needed -> index {
    %l = affine.linearize_index disjoint [%d#0, %d#1] by (%rows, 4) : index
    scf.yield %l : index
  } else {
    scf.yield %x : index
  }
  return %d#0, %r : index, index
}
