// kind: miscompile
// pipeline: func.func(lower-vector-multi-reduction)
// rule: lower-vector-multi-reduction
// signature: vector.multi_reduction-lower_vector_multi_reduction-c510
// also: vector.multi_reduction-lower_vector_multi_reduction-09a6
// pattern: TwoDimMultiReductionToElementWise
// op: vector.multi_reduction
// former: vector.multi_reduction-lower_vector_multi_reduction-874e
// fault: Only the least number of rows of a scalable vector is added; with vscale = 2, all ones and acc = 0 each sum is 4 and becomes 2.
// cause: TwoDimMultiReductionToElementWise and TwoDimMultiReductionToReduction
// releases: 16? 19 21 22
// confirmed: documentation of scalable vectors; mlir-opt adds only rows 0 and 1
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/224174
// source: report
func.func @f(%v: vector<[2]x3xi32>, %acc: vector<3xi32>) -> vector<3xi32> {
  %r = vector.multi_reduction <add>, %v, %acc [0] : vector<[2]x3xi32> to vector<3xi32>
  return %r : vector<3xi32>
}
