// kind: invalid
// rule: affine.delinearize_index::fold
// signature: affine.delinearize_index-fold-da00
// also: affine.linearize_index-fold-0df8 affine.delinearize_index-fold-4702
// fault: A constant that is not positive is moved into the static basis, which forbids it; the folder then divides by a 0, and reads INT64_MIN as dynamic.
// cause: foldCstValueToCstAttrBasis
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: https://github.com/llvm/llvm-project/pull/205288
// source: campaign
func.func @split_by_negative(%n: index) -> (index, index) {
  %z = arith.constant -3 : index
  %r:2 = affine.delinearize_index %n into (6, %z) : index, index
  return %r#0, %r#1 : index, index
}
