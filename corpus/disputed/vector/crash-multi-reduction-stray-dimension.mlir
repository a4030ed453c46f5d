// kind: crash
// rule: ElideUnitDimsInMultiDimReduction
// signature: vector.multi_reduction-ElideUnitDimsInMultiDimReduction-138a
// fault: The verifier accepts a reduction dimension beyond the rank, which then indexes an array of that rank.
// cause: MultiDimReductionOp::verify
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// report: https://github.com/llvm/llvm-project/pull/216854
// source: report
// disputed: The input is malformed, and the fault is the verifier's for accepting it.
func.func @sum(%v: vector<1x4xi32>, %acc: vector<1xi32>) -> vector<1xi32> {
  %r = vector.multi_reduction <add>, %v, %acc [1, 4000000000] : vector<1x4xi32> to vector<1xi32>
  return %r : vector<1xi32>
}
