// kind: miscompile
// pipeline: func.func(affine-super-vectorize{virtual-vector-size=4})
// rule: affine-super-vectorize
// signature: affine.for-affine_super_vectorize-ecd2
// shares: affine-super-vectorize-partial-vector.mlir
// op: affine.for
// fault: A loop of step 2 is given contiguous lanes; for x = 9 the even elements should be 9, and the first four are.
// cause: vectorizeAffineForOp
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/225247
// source: reading
func.func @f(%m: memref<8xi32>, %x: i32) {
  affine.for %i = 0 to 8 step 2 {
    affine.store %x, %m[%i] : memref<8xi32>
  }
  return
}
