// kind: crash
// rule: arith.addui_extended::fold
// signature: arith.addui_extended-fold-e0fb
// fault: The poison that the sum folds to is cast to a typed attribute.
// cause: AddUIExtendedOp::fold
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: https://github.com/llvm/llvm-project/issues/181534
// source: campaign
func.func @f(%x: i8) -> (i8, i1) {
  %p = ub.poison : i8
  %sum, %carry = arith.addui_extended %x, %p : i8, i1
  return %sum, %carry : i8, i1
}
