// kind: crash
// pipeline: func.func(affine-loop-unroll{unroll-up-to-factor=true})
// rule: affine-loop-unroll
// signature: affine.for-affine_loop_unroll-a8c3
// op: affine.for
// fault: A loop of no trips is unrolled by the factor 0, which is then a divisor.
// cause: loopUnrollUpToFactor
// releases: 16 19 21 22
// confirmed: mlir-opt dies of SIGFPE
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/220458
// source: report
func.func @f(%m: memref<i32>, %x: i32) {
  affine.for %i = 0 to 0 {
    affine.store %x, %m[] : memref<i32>
  }
  return
}
