// kind: miscompile
// pipeline: func.func(affine-loop-fusion)
// rule: affine-loop-fusion
// signature: affine.for-affine_loop_fusion-1fbe
// op: affine.for
// former: affine.for-affine_loop_fusion-aca7
// fault: Two handles of one global are taken for two buffers, and a loop that writes one is moved past a read of the other; for x = 6 the first result is 6 and becomes 0.
// cause: MemRefDependenceGraph::init, which takes two values for two buffers
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/216535
// source: report
memref.global "private" @cells : memref<2xi32> = dense<0>
func.func @f(%x: i32) -> (i32, i32) {
  %p = memref.get_global @cells : memref<2xi32>
  %q = memref.get_global @cells : memref<2xi32>
  affine.for %i = 0 to 2 {
    affine.store %x, %p[%i] : memref<2xi32>
  }
  %seen = affine.load %q[1] : memref<2xi32>
  affine.for %j = 0 to 2 {
    %e = affine.load %p[%j] : memref<2xi32>
    %d = arith.muli %e, %e : i32
    affine.store %d, %p[%j] : memref<2xi32>
  }
  %last = affine.load %p[1] : memref<2xi32>
  return %seen, %last : i32, i32
}
