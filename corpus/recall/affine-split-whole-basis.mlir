// kind: invalid
// release: 22
// signature: affine.delinearize_index-printer-3a7f
// fault: When the split takes the whole bounded basis, a delinearize_index without results is built.
// report: https://github.com/llvm/llvm-project/pull/217472
func.func @f(%a: index, %b: index) -> (index, index) {
  %l = affine.linearize_index disjoint [%a, %b] by (5, 6) : index
  %r:2 = affine.delinearize_index %l into (2, 3) : index, index
  return %r#0, %r#1 : index, index
}
