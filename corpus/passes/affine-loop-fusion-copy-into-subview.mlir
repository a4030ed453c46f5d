// kind: miscompile
// pipeline: func.func(affine-loop-fusion)
// rule: affine-loop-fusion
// signature: affine.for-affine_loop_fusion-0c7d
// op: affine.for
// former: affine.for-affine_loop_fusion-aca7
// repeats: affine-loop-fusion-two-global-handles.mlir
// fault: The loop that fills a buffer is moved past a copy into a subview of it; for x = 1 and src = [7] the result is 7 and becomes 1.
// cause: MemRefDependenceGraph::init, which takes two values for two buffers
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/218696
// source: report
func.func @f(%src: memref<1xi32>, %x: i32) -> i32 {
  %t = memref.alloc() : memref<3xi32>
  %out = memref.alloca() : memref<3xi32>
  %middle = memref.subview %t[1] [1] [1] : memref<3xi32> to memref<1xi32, strided<[1], offset: 1>>
  affine.for %i = 0 to 3 {
    affine.store %x, %t[%i] : memref<3xi32>
  }
  memref.copy %src, %middle : memref<1xi32> to memref<1xi32, strided<[1], offset: 1>>
  affine.for %j = 0 to 3 {
    %e = affine.load %t[%j] : memref<3xi32>
    affine.store %e, %out[%j] : memref<3xi32>
  }
  %r = affine.load %out[1] : memref<3xi32>
  return %r : i32
}
