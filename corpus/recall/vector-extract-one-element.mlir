// kind: invalid
// release: 22
// signature: vector.extract-fold-48e0
// fault: An extract may give a vector of one element for a scalar, and the fold through an insert then changes its type.
// report: https://github.com/llvm/llvm-project/pull/186383
func.func @f(%a: f32, %w: vector<2xf32>) -> vector<1xf32> {
  %v = vector.insert %a, %w[0] : f32 into vector<2xf32>
  %r = vector.extract %v[0] : vector<1xf32> from vector<2xf32>
  return %r : vector<1xf32>
}
