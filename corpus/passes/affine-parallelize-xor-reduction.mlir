// kind: invalid
// pipeline: func.func(affine-parallelize{parallel-reductions=true})
// rule: affine-parallelize
// signature: affine.for-affine_parallelize-edd0
// op: affine.for
// fault: A reduction by xori is made parallel, but the verifier of affine.parallel does not know that kind.
// cause: isResultTypeMatchAtomicRMWKind
// releases: 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/184450
// source: campaign
func.func @f(%m: memref<2xi32>, %x: i32) -> i32 {
  %r = affine.for %i = 0 to 2 iter_args(%a = %x) -> i32 {
    %e = affine.load %m[%i] : memref<2xi32>
    %s = arith.xori %a, %e : i32
    affine.yield %s : i32
  }
  return %r : i32
}
