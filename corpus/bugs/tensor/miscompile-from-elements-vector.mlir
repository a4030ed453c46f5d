// kind: miscompile
// rule: tensor.from_elements::fold
// signature: tensor.from_elements-fold-bc9a
// also: tensor.from_elements-fold-ebf3 tensor.from_elements-fold-483a
// fault: Constant elements that are not numbers, such as vectors, are folded as if they were strings, and their values are lost.
// cause: FromElementsOp::fold
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize prints dense<""> : tensor<2xvector<3xi16>>
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/183659
// source: campaign
func.func @boxed() -> tensor<2xvector<3xi16>> {
  %k = arith.constant dense<[1, 2, 3]> : vector<3xi16>
  %r = tensor.from_elements %k, %k : tensor<2xvector<3xi16>>
  return %r : tensor<2xvector<3xi16>>
}
