// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in arith.cmpi::fold on

// kind: invalid
// reproduces: 16 19 22
// fault: Comparing a dynamic tensor with itself becomes a dense constant of dynamic shape.
// cause: CmpIOp::fold
// upstream: https://github.com/llvm/llvm-project/pull/178428
// note: upstream report is an assertion; in release builds the verifier passes and the printed output fails to re-parse
func.func @self_cmp(%t: tensor<?x7xi16>) -> tensor<?x7xi1> {
  %r = arith.cmpi sle, %t, %t : tensor<?x7xi16>
  return %r : tensor<?x7xi1>
}
