// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in arith.xori::fold on

// kind: invalid
// reproduces: 16 19 22
// fault: x xor x on a dynamic tensor becomes a dense constant of dynamic shape.
// cause: XOrIOp::fold
// upstream: https://github.com/llvm/llvm-project/pull/212072
// note: upstream report is an assertion; in release builds the verifier passes and the printed output fails to re-parse
func.func @self_xor(%t: tensor<3x?xi16>) -> tensor<3x?xi16> {
  %r = arith.xori %t, %t : tensor<3x?xi16>
  return %r : tensor<3x?xi16>
}
