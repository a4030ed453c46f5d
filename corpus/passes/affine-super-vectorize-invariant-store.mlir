// kind: invalid
// pipeline: func.func(affine-super-vectorize{virtual-vector-size=4})
// rule: affine-super-vectorize
// signature: affine.for-affine_super_vectorize-e54f
// op: affine.for
// fault: A store that does not depend on the counter becomes a transfer_write with a broadcast dimension.
// cause: vectorizeAffineStore, in its permutation map
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<i32>, %x: i32) {
  affine.for %i = 0 to 1 {
    affine.store %x, %m[] : memref<i32>
  }
  return
}
