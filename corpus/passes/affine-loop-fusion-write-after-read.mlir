// kind: miscompile
// pipeline: func.func(affine-loop-fusion)
// rule: affine-loop-fusion
// signature: affine.for-affine_loop_fusion-1fbe
// also: affine.for-affine_loop_fusion-7212 affine.for-affine_loop_fusion-6c4c
// shares: affine-loop-fusion-two-global-handles.mlir
// op: affine.for
// fault: What the producer reads is not compared with what the consumer writes; [1, 2, 3] should become [1, 1, 2] and becomes [1, 1, 1].
// cause: canFuseLoops, which slices only by the stores of the producer
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/212032
// source: reading
func.func @f(%m: memref<3xi32>) {
  %t = memref.alloca() : memref<2xi32>
  affine.for %i = 0 to 2 {
    %e = affine.load %m[%i] : memref<3xi32>
    affine.store %e, %t[%i] : memref<2xi32>
  }
  affine.for %j = 0 to 2 {
    %e = affine.load %t[%j] : memref<2xi32>
    affine.store %e, %m[%j + 1] : memref<3xi32>
  }
  return
}
