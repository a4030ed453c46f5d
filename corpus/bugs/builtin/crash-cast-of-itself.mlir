// kind: crash
// rule: builtin.unrealized_conversion_cast::fold
// signature: builtin.unrealized_conversion_cast-fold-acd4
// also: arith.addi-fold-4dda
// fault: In a graph region a cast of its own result folds to itself, and is erased while it has uses.
// cause: UnrealizedConversionCastOp::fold
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize leaves a null operand
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/194824
// source: report
%a = builtin.unrealized_conversion_cast %a : i8 to i8
vector.print %a : i8
