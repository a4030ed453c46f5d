// kind: crash
// rule: vector.from_elements::fold
// signature: vector.from_elements-fold-bc41
// fault: A constant that is neither a number nor `ub.poison`, such as the undef of the llvm dialect, is read as a number.
// cause: foldFromElementsToConstant
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: no report found
// source: campaign
func.func @f() -> vector<2xi64> {
  %c = arith.constant 1 : i64
  %u = llvm.mlir.undef : i64
  %v = vector.from_elements %u, %c : vector<2xi64>
  return %v : vector<2xi64>
}
