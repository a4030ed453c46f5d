// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// The fold is sound, so the signature names the op whose custom form is wrong.
// CHECK: (definite) in arith.addi::fold on
// CHECK: signature: cf.switch-printer-

func.func @f(%flag: i32, %a: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %pair:2 = func.call @g() : () -> (i32, i32)
  %same = arith.addi %pair#1, %zero : i32
  cf.switch %flag : i32, [default: ^other(%same : i32), 1: ^other(%a : i32)]
^other(%r: i32):
  return %r : i32
}
func.func private @g() -> (i32, i32)
