// kind: invalid
// rule: shape.cstr_require::fold
// signature: shape.cstr_require-fold-c236
// fault: Any constant condition is taken for a witness, also one that is neither true, false nor `ub.poison`.
// cause: CstrRequireOp::fold
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @f() -> !shape.witness {
  %u = llvm.mlir.undef : i1
  %w = shape.cstr_require %u, "required"
  return %w : !shape.witness
}
