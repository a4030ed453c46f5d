// kind: invalid
// rule: vector.extract::fold
// signature: vector.extract-fold-48e0
// fault: An extract may give a vector of one element in place of a scalar, but it is folded to the scalar that was inserted.
// cause: vector::ExtractOp::fold, which ignores what ExtractOp::isCompatibleReturnTypes allows
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/186383
// source: report
func.func @f(%a: f32, %w: vector<2xf32>) -> vector<1xf32> {
  %v = vector.insert %a, %w[0] : f32 into vector<2xf32>
  %r = vector.extract %v[0] : vector<1xf32> from vector<2xf32>
  return %r : vector<1xf32>
}
