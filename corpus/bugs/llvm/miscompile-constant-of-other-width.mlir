// kind: miscompile
// rule: llvm.shl::fold
// signature: constant-width-ff77
// also: arith.index_castui-fold-89b9 llvm.zext-fold-0023
// former: llvm.shl-fold-7ce7
// fault: A constant folds to its attribute although that has another width, so the folders of every dialect compute in the wrong one; 16 << 4 in i32 becomes 0.
// cause: LLVM::ConstantOp::fold
// releases: 19 21? 22
// confirmed: mlir-runner on both sides
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/70278
// source: campaign
func.func @f() -> i32 {
  %a = llvm.mlir.constant(16 : i8) : i32
  %b = llvm.mlir.constant(4 : i8) : i32
  %r = llvm.shl %a, %b : i32
  return %r : i32
}
