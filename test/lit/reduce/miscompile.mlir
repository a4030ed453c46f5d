// A wrong value is cut out of the ops around it, and keeps its signature.
// RUN: foldfuzz reduce %s -o %t.mlir 2>&1 | FileCheck %s --check-prefix=LOG
// RUN: FileCheck %s --match-full-lines < %t.mlir
// RUN: %exits 1 foldfuzz check %t.mlir | grep IndexCastOfIndexCast

// A result is reduced no further, and may replace its input.
// RUN: cp %t.mlir %t.again.mlir
// RUN: foldfuzz reduce %t.again.mlir -o %t.again.mlir
// RUN: diff %t.mlir %t.again.mlir

// RUN: foldfuzz reduce - -o - < %s | diff %t.mlir -

// LOG: arith.index_cast-IndexCastOfIndexCast-{{[0-9a-f]+}} (definite miscompile, mode canonicalize): from 10 ops, 9 values to 4 ops, 3 values{{$}}

// CHECK:      func.func @f(%arg0: index) -> index {
// CHECK-NEXT:   %0 = arith.index_cast %arg0 : index to i8
// CHECK-NEXT:   %1 = arith.index_cast %0 : i8 to index
// CHECK-NEXT:   return %1 : index
// CHECK-NEXT: }
func.func @buried(%c: i1, %n: index, %x: f32) -> (index, f32) {
  %square = arith.muli %n, %n : index
  %r = scf.if %c -> index {
    %short = arith.index_cast %square : index to i32
    %back = arith.index_cast %short : i32 to index
    scf.yield %back : index
  } else {
    scf.yield %n : index
  }
  %y = math.absf %x : f32
  %z = arith.addf %x, %y : f32
  return %r, %z : index, f32
}
