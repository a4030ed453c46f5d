// kind: miscompile
// pipeline: func.func(affine-loop-fusion{mode=producer})
// rule: affine-loop-fusion
// signature: affine.load-affine_loop_fusion-005d
// also: affine.for-affine_loop_fusion-ff39
// shares: affine-loop-fusion-producer-runs-twice.mlir
// op: affine.load
// fault: A producer that carries a dependence is run in the order of its consumer; for x = 1 the first element is 4 and becomes uninitialized.
// cause: canFuseLoops, which tests only the dependences of the consumer
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<2xi32>, %x: i32) {
  %t = memref.alloca() : memref<3xi32>
  affine.store %x, %t[0] : memref<3xi32>
  affine.for %i = 0 to 2 {
    %e = affine.load %t[%i] : memref<3xi32>
    %d = arith.addi %e, %e : i32
    affine.store %d, %t[%i + 1] : memref<3xi32>
  }
  affine.for %j = 0 to 2 {
    %e = affine.load %t[2 - %j] : memref<3xi32>
    affine.store %e, %m[%j] : memref<2xi32>
  }
  return
}
