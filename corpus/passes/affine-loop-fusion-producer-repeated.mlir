// kind: miscompile
// pipeline: func.func(affine-loop-fusion)
// rule: affine-loop-fusion
// signature: affine.for-affine_loop_fusion-1fbe
// also: affine.for-affine_loop_fusion-0ea7 affine.for-affine_loop_fusion-7192 memref.store-affine_loop_fusion-89ad
// shares: affine-loop-fusion-two-global-handles.mlir
// op: affine.for
// fault: The producer is repeated in each iteration, over what the consumer wrote; for x = 5 the buffer is [5, 5] and becomes [0, 5].
// cause: getMaxLoopDepth
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/196604
// source: report
func.func @f(%out: memref<2xi32>, %x: i32) {
  %zero = arith.constant 0 : i32
  affine.for %k = 0 to 1 {
    affine.store %zero, %out[%k] : memref<2xi32>
    affine.store %zero, %out[%k + 1] : memref<2xi32>
  }
  affine.for %i = 0 to 2 {
    %e = affine.load %out[%i] : memref<2xi32>
    %s = arith.addi %e, %x : i32
    affine.store %s, %out[%i] : memref<2xi32>
  }
  return
}
