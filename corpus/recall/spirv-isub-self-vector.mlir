// kind: crash
// release: 19
// signature: spirv.ISub-canonicalize-3baf
// fault: `x - x` is folded to a scalar zero although `x` is a vector.
// report: https://github.com/llvm/llvm-project/pull/131570
func.func @f(%v: vector<2xi32>) -> vector<2xi32> {
  %r = spirv.ISub %v, %v : vector<2xi32>
  return %r : vector<2xi32>
}
