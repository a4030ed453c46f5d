// kind: miscompile
// pipeline: func.func(affine-super-vectorize{virtual-vector-size=4})
// rule: affine-super-vectorize
// signature: affine.for-affine_super_vectorize-ecd2
// op: affine.for
// fault: The last vector is written whole, past the end of the loop; for x = 9 and a zeroed buffer the last element is 0 and becomes 9.
// cause: vectorizeAffineStore, which builds no mask
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/218120
// source: reading
func.func @f(%m: memref<4xi32>, %x: i32) {
  affine.for %i = 0 to 3 {
    affine.store %x, %m[%i] : memref<4xi32>
  }
  return
}
