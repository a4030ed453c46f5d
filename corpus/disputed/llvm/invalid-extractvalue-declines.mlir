// kind: invalid
// rule: llvm.extractvalue::fold
// signature: llvm.extractvalue-fold-faa0
// fault: The fold looks past an insertion into a constant, changes its operand, and then reports that it did nothing.
// cause: ExtractValueOp::fold
// releases: 16? 19? 21? 22
// confirmed: trace
// report: no report found
// source: campaign
// disputed: The changed op is correct, and only the driver is not told.
func.func @f(%v: vector<4xf64>) -> vector<4xf64> {
  %zeros = llvm.mlir.constant(dense<0.0> : tensor<3x4xf64>) : !llvm.array<3 x vector<4xf64>>
  %one = llvm.insertvalue %v, %zeros[1] : !llvm.array<3 x vector<4xf64>>
  %r = llvm.extractvalue %one[2] : !llvm.array<3 x vector<4xf64>>
  return %r : vector<4xf64>
}
