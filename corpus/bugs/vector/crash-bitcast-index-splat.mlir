// kind: crash
// rule: vector.bitcast::fold
// signature: vector.bitcast-fold-7c14
// fault: The bit width of the element type is asked for although it is index, which has none.
// cause: BitCastOp::fold
// releases: 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/183572
// source: campaign
func.func @as_integers() -> vector<2xi64> {
  %c = arith.constant dense<11> : vector<2xindex>
  %r = vector.bitcast %c : vector<2xindex> to vector<2xi64>
  return %r : vector<2xi64>
}
