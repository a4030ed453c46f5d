// kind: crash
// rule: vector.extract::fold
// signature: vector.extract-fold-0794
// fault: A constant position of -1 is made static after the poison check has taken its copy of the positions, and then indexes the constant source.
// cause: ExtractOp::fold
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: no report found
// source: campaign
func.func @get_lane() -> i32 {
  %at = arith.constant -1 : index
  %c = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %r = vector.extract %c[%at, 0] : i32 from vector<2x2xi32>
  return %r : i32
}
