// kind: invalid
// rule: CancelLinearizeOfDelinearizePortion
// signature: affine.linearize_index-CancelLinearizeOfDelinearizePortion-582d
// fault: The product of a run of the basis takes each factor as an affine symbol, which a loop counter is not.
// cause: computeProduct, called by CancelLinearizeOfDelinearizePortion
// releases: 16? 19? 21 22
// confirmed: trace; a later step makes the counter a dimension
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: index, %n: index, %out: memref<index>) {
  affine.for %i = 1 to 4 {
    %d:3 = affine.delinearize_index %x into (2, %n, %i) : index, index, index
    %r = affine.linearize_index [%x, %d#1, %d#2] by (3, %n, %i) : index
    memref.store %r, %out[] : memref<index>
  }
  return
}
