// kind: crash
// pipeline: int-range-optimizations
// rule: int-range-optimizations
// signature: affine.apply-int_range_optimizations-32f5
// op: affine.apply
// former: affine.apply-int_range_optimizations-4197
// repeats: ../claims/range-affine-divide-by-zero.mlir
// fault: Range inference divides by zero when the divisor of an affine ceildiv can only be 0, even on a path that is not taken.
// cause: intrange::inferAffineExpr
// releases: 22
// confirmed: mlir-opt dies of SIGFPE
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/205347
// source: report
func.func @f(%x: index, %y: index, %c: i1) -> index {
  %c0 = arith.constant 0 : index
  %d = arith.minui %y, %c0 : index
  %r = scf.if %c -> index {
    %q = affine.apply affine_map<(d0)[s0] -> (d0 ceildiv s0)>(%x)[%d]
    scf.yield %q : index
  } else {
    scf.yield %x : index
  }
  return %r : index
}
