// kind: invalid
// rule: CanonializeEmptyMaskOp
// signature: vector.mask-CanonializeEmptyMaskOp-022b
// fault: An empty mask with a passthru becomes a select although the verifier lets its mask have another shape than its result.
// cause: CanonializeEmptyMaskOp
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
// disputed: The input is malformed, and the fault is the verifier's for accepting it.
func.func @masked_nothing(%on: vector<1xi1>, %a: vector<i32>, %b: vector<i32>) -> vector<i32> {
  %r = vector.mask %on, %b { vector.yield %a : vector<i32> } : vector<1xi1> -> vector<i32>
  return %r : vector<i32>
}
