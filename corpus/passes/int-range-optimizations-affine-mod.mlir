// kind: miscompile
// pipeline: int-range-optimizations
// rule: int-range-optimizations
// signature: affine.apply-int_range_optimizations-27a2
// pattern: MaterializeKnownConstantValues
// op: affine.apply
// fault: The range of `x mod c` is wrong where that of x passes a multiple of c; the sum is 9 and becomes 0.
// cause: inferAffineExpr
// releases: 22
// confirmed: mlir-opt drops the sum, and yields only the last term
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/188842
// source: campaign
#map = affine_map<(d0) -> ((d0 ceildiv 3) mod 3)>
func.func @f() -> index {
  %c0 = arith.constant 0 : index
  %0 = affine.for %arg0 = 1 to 8 iter_args(%arg1 = %c0) -> (index) {
    %1 = affine.apply #map(%arg0)
    %2 = arith.addi %arg1, %1 : index
    affine.yield %2 : index
  }
  return %0 : index
}
