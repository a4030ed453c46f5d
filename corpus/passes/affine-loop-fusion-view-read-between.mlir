// kind: miscompile
// pipeline: func.func(affine-loop-fusion)
// rule: affine-loop-fusion
// signature: affine.for-affine_loop_fusion-b76e
// op: affine.for
// former: affine.for-affine_loop_fusion-aca7
// repeats: affine-loop-fusion-two-global-handles.mlir
// fault: The first loop is moved past a read through a cast of its buffer; for x = 6 and a zeroed buffer the result is 6 and becomes 0.
// cause: MemRefDependenceGraph::init, which takes two values for two buffers
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/211599
// source: report
func.func @f(%m: memref<4xi32>, %x: i32) -> (i32, i32) {
  %c2 = arith.constant 2 : index
  %copy = memref.alloca() : memref<4xi32>
  %view = memref.cast %m : memref<4xi32> to memref<?xi32>
  affine.for %i = 0 to 4 {
    affine.store %x, %m[%i] : memref<4xi32>
  }
  %seen = memref.load %view[%c2] : memref<?xi32>
  affine.for %j = 0 to 4 {
    %e = affine.load %m[%j] : memref<4xi32>
    affine.store %e, %copy[%j] : memref<4xi32>
  }
  %last = affine.load %copy[3] : memref<4xi32>
  return %seen, %last : i32, i32
}
