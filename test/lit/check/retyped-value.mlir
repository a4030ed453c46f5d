// A rule that replaces a value by one of another type is at fault, and not the
// verifier of the op that uses it.
// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s --implicit-check-not=-verifier-
// CHECK: signature: scf.if-ReplaceIfYieldWithConditionOrValue-

func.func @f(%c: i1) -> !shape.witness {
  %yes = shape.const_witness true
  %no = shape.const_witness false
  %r = scf.if %c -> !shape.witness {
    %all = shape.assuming_all %yes
    scf.yield %all : !shape.witness
  } else {
    scf.yield %no : !shape.witness
  }
  return %r : !shape.witness
}
