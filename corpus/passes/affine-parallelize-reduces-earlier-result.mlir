// kind: crash
// pipeline: func.func(affine-parallelize{parallel-reductions=true})
// rule: affine-parallelize
// signature: affine.for-affine_parallelize-13f4
// op: affine.for
// fault: The reduced values of all loops are recorded first, and one is used after the loop that gave it was replaced.
// cause: AffineParallelize::runOnOperation
// releases: 16 19 21 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: i32) -> i32 {
  %p = affine.for %i = 0 to 2 iter_args(%a = %x) -> i32 {
    %s = arith.addi %a, %x : i32
    affine.yield %s : i32
  }
  %q = affine.for %i = 0 to 2 iter_args(%a = %x) -> i32 {
    %s = arith.addi %a, %p : i32
    affine.yield %s : i32
  }
  return %q : i32
}
