// kind: miscompile
// pipeline: func.func(affine-loop-fusion{mode=producer maximal=true})
// rule: affine-loop-fusion
// signature: affine.for-affine_loop_fusion-b1fe
// also: affine.for-affine_loop_fusion-2d5d affine.store-affine_loop_fusion-b818
// op: affine.for
// former: affine.for-affine_loop_fusion-aca7
// fault: A loop whose call changes the buffer is fused with the loop that copies it; for x = 1 the first element of the copy is 4 and becomes 2.
// cause: canFuseLoops, which gathers only affine accesses
// releases: 16? 19? 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/211591
// source: report
func.func private @double_head(%m: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %v = memref.load %m[%c0] : memref<2xi32>
  %w = arith.addi %v, %v : i32
  memref.store %w, %m[%c0] : memref<2xi32>
  return
}
func.func @f(%m: memref<2xi32>, %x: i32) -> i32 {
  %copy = memref.alloca() : memref<2xi32>
  affine.for %i = 0 to 2 {
    affine.store %x, %m[%i] : memref<2xi32>
    func.call @double_head(%m) : (memref<2xi32>) -> ()
  }
  affine.for %j = 0 to 2 {
    %e = affine.load %m[%j] : memref<2xi32>
    affine.store %e, %copy[%j] : memref<2xi32>
  }
  %r = affine.load %copy[0] : memref<2xi32>
  return %r : i32
}
