// kind: crash
// rule: vector.extract::fold
// signature: vector.extract-fold-d12d
// fault: The first size of a shuffle's operand is read although the operand has rank 0.
// cause: foldExtractFromShuffle
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @pick(%a: vector<i32>, %b: vector<i32>) -> i32 {
  %both = vector.shuffle %a, %b [1, 0] : vector<i32>, vector<i32>
  %r = vector.extract %both[0] : i32 from vector<2xi32>
  return %r : i32
}
