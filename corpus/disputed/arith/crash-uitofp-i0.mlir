// kind: crash
// rule: arith.uitofp::fold
// signature: arith.uitofp-fold-5a97
// fault: The folder converts an integer of no bits to a float.
// cause: UIToFPOp::fold
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// report: https://github.com/llvm/llvm-project/issues/180463
// source: report
// disputed: Reviewers would rather forbid i0 in arith.
func.func @f() -> f32 {
  %one = arith.constant 1 : i8
  %nothing = arith.trunci %one : i8 to i0
  %r = arith.uitofp %nothing : i0 to f32
  return %r : f32
}
