// kind: crash
// rule: SimplifyAffineOp
// signature: affine-SimplifyAffineOp-7c7c
// also: affine.for-fold-075b
// fault: The last value of a counter is computed modulo the step of its loop, which the verifier allows to be 0.
// cause: getUpperBound (AffineOps.cpp)
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// report: https://github.com/llvm/llvm-project/pull/184158
// source: campaign
// disputed: The input is malformed, and upstream's fix is to reject it in the verifier.
func.func @f(%m: memref<4xi32>, %v: i32) {
  affine.for %i = 0 to 4 step 0 {
    affine.store %v, %m[%i floordiv 2] : memref<4xi32>
  }
  return
}
