// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// Many rules can put the least index into a map, which then does not parse.
// CHECK: signature: builtin.affine_map-printer-

func.func @f(%x: index) -> index {
  %least = arith.constant -9223372036854775808 : index
  %r = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%x)[%least]
  return %r : index
}
