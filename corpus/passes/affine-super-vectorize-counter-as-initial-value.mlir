// kind: crash
// pipeline: func.func(affine-super-vectorize{virtual-vector-size=4})
// rule: affine-super-vectorize
// signature: affine.for-affine_super_vectorize-2784
// op: affine.for
// fault: An initial value of an inner loop that cannot be vectorized is passed on as null.
// cause: vectorizeAffineForOp
// releases: 16 19 21 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: index) {
  affine.for %i = 0 to 4 {
    %r = affine.for %j = 0 to 2 iter_args(%a = %i) -> index {
      affine.yield %x : index
    }
  }
  return
}
