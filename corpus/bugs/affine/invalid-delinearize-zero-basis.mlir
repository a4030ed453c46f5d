// kind: invalid
// rule: affine.delinearize_index::fold
// signature: affine.delinearize_index-fold-4702
// fault: The folder divides by a basis operand that is the constant 0.
// cause: AffineDelinearizeIndexOp::fold
// releases: 22
// confirmed: mlir-opt -canonicalize crashes
// report: https://github.com/llvm/llvm-project/pull/205288
// source: campaign
func.func @split_by_zero() -> (index, index) {
  %n = arith.constant 17 : index
  %z = arith.constant 0 : index
  %r:2 = affine.delinearize_index %n into (6, %z) : index, index
  return %r#0, %r#1 : index, index
}
