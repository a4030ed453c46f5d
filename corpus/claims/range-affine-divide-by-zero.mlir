// kind: crash
// rule: InferIntRangeInterface
// signature: affine.apply-InferIntRangeInterface-c373
// fault: The range of a quotient is computed by dividing by a bound of zero.
// cause: intrange::inferAffineExpr
// confirmed: mlir-opt -int-range-optimizations crashes
// input: degenerate
// report: https://github.com/llvm/llvm-project/pull/205347
// source: campaign
func.func @f(%x: index, %y: index) -> index {
  %zero = arith.constant 0 : index
  %d = arith.minui %y, %zero : index
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 ceildiv s0)>(%x)[%d]
  return %0 : index
}
