// kind: hang
// rule: CondBranchTruthPropagation
// signature: cf.cond_br-CondBranchTruthPropagation-9b3b
// fault: Uses of a condition that is already constant are replaced by an equal constant, again and again.
// cause: CondBranchTruthPropagation
// releases: 16? 19? 21? 22
// confirmed: trace: with this pattern alone the driver finds no fixed point, while mlir-opt -canonicalize ends
// report: no report found
// source: campaign
// disputed: With all patterns on, the branch on a constant is removed first.
func.func @always(%other: i1) -> i1 {
  %true = arith.constant true
  cf.cond_br %true, ^taken, ^skipped
^taken:
  return %true : i1
^skipped:
  return %other : i1
}
