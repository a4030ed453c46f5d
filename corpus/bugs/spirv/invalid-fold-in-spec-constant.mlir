// kind: invalid
// rule: spirv.IAdd::fold
// signature: spirv.IAdd-fold-92a8
// also: spirv.ISub-fold-a4c4
// fault: The one op that a specialization constant must hold is folded like any other.
// cause: spirv::SpecConstantOperationOp
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: reading
func.func @f() -> i32 {
  %c = spirv.Constant 1 : i32
  %r = spirv.SpecConstantOperation wraps "spirv.IAdd"(%c, %c) : (i32, i32) -> i32
  return %r : i32
}
