// kind: invalid
// rule: affine.linearize_index::fold
// signature: affine.linearize_index-fold-3c5b
// also: affine.delinearize_index-fold-3119
// former: affine.linearize_index-fold-2927
// fault: A poison basis operand is removed while its slot stays marked as dynamic.
// cause: foldCstValueToCstAttrBasis
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize crashes, though not on every run
// input: degenerate
// report: https://github.com/llvm/llvm-project/issues/179942
// source: campaign
func.func @flatten(%i: index, %j: index) -> index {
  %p = ub.poison : index
  %r = affine.linearize_index [%i, %j] by (5, %p) : index
  return %r : index
}
