// kind: miscompile
// pipeline: func.func(affine-super-vectorize{virtual-vector-size=4})
// rule: affine-super-vectorize
// signature: affine.for-affine_super_vectorize-ecd2
// shares: affine-super-vectorize-partial-vector.mlir
// op: affine.for
// fault: An access counts as contiguous whatever the factor of the counter; for x = 9 the buffer is [9, 9, 9, 9] and becomes [0, 0, 0, 9].
// cause: isContiguousAccess
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/196973
// source: reading
func.func @f(%m: memref<4xi32>, %x: i32) {
  affine.for %i = 0 to 4 {
    affine.store %x, %m[3 - %i] : memref<4xi32>
  }
  return
}
