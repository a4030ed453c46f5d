// Nothing says that an allocation which is never used is wrong, whichever of
// its operands is poison.
// REQUIRES: mlir-22.1.8
// RUN: foldfuzz check %s | FileCheck %s
// CHECK: miscompile (disputed) in AllocaScopeHoister
// CHECK: 0 definite

func.func @f(%c: i1, %stride: index, %v: i8, %i: index) {
  scf.if %c {
    memref.alloca_scope {
      %m = memref.alloca()[%stride] : memref<2xi8, strided<[?]>>
      memref.store %v, %m[%i] : memref<2xi8, strided<[?]>>
    }
  }
  return
}
