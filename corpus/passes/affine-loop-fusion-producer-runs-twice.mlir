// kind: miscompile
// pipeline: func.func(affine-loop-fusion{mode=producer maximal=true})
// rule: affine-loop-fusion
// signature: affine.load-affine_loop_fusion-005d
// op: affine.load
// fault: A producer that updates its buffer in place is kept and also copied into the consumer; for m = [1, 1] the result is 2 and becomes 4.
// cause: GreedyFusion::performFusionsIntoDest
// releases: 16? 19? 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<2xi32>) -> i32 {
  %out = memref.alloca() : memref<1xi32>
  affine.for %i = 0 to 2 {
    %e = affine.load %m[%i] : memref<2xi32>
    %d = arith.addi %e, %e : i32
    affine.store %d, %m[%i] : memref<2xi32>
  }
  affine.for %j = 0 to 1 {
    %e = affine.load %m[%j] : memref<2xi32>
    affine.store %e, %out[%j] : memref<1xi32>
  }
  %r = affine.load %out[0] : memref<1xi32>
  return %r : i32
}
