// kind: miscompile
// pipeline: func.func(affine-loop-unroll-jam{unroll-jam-factor=2})
// rule: affine-loop-unroll-jam
// signature: affine.for-affine_loop_unroll_jam-e006
// shares: affine-loop-unroll-jam-dependence.mlir
// op: affine.for
// fault: Each copy of a reduction starts from the initial value; for m = [1, 2] and x = 10 the sum is 13 and becomes 23.
// cause: loopUnrollJamByFactor, in its new carried values
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<2xi32>, %x: i32) -> i32 {
  %r = affine.for %i = 0 to 2 iter_args(%a = %x) -> i32 {
    %e = affine.load %m[%i] : memref<2xi32>
    %s = arith.addi %a, %e : i32
    affine.yield %s : i32
  }
  return %r : i32
}
