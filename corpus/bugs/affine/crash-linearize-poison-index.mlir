// kind: crash
// rule: affine.linearize_index::fold
// signature: affine.linearize_index-fold-2927
// also: affine.delinearize_index-fold-698a affine.linearize_index-affine_expand_index_ops_as_affine-6987 affine.linearize_index-affine_expand_index_ops_as_affine-09d4
// fault: Every constant index is cast to an integer attribute, also poison, and the result is computed from whatever lies in memory there.
// cause: AffineLinearizeIndexOp::fold, AffineDelinearizeIndexOp::fold
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize prints a number that is nowhere in the input; the report shows the abort where assertions are on
// input: degenerate
// report: https://github.com/llvm/llvm-project/issues/180106
// source: report
func.func @f() -> index {
  %p = ub.poison : index
  %r = affine.linearize_index [%p, %p] by (2, 4) : index
  return %r : index
}
