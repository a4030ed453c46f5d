// Aborts, calls that never return, and runs that never end.
// REQUIRES: mlir-22.1.8
// RUN: %verify_diff %s %t | FileCheck %s

func.func private @log(i32)

// CHECK: @assert_added: refuted: {{.*}} was normal and is at cf.assert
func.func @assert_added(%c: i1) {
+ cf.assert %c, "new"
  return
}

// CHECK: @assert_weakened: refuted: {{.*}} was at cf.assert
func.func @assert_weakened(%a: i1, %b: i1) {
- %c = arith.andi %a, %b : i1
+ %c = arith.ori %a, %b : i1
  cf.assert %c, "both"
  return
}

// CHECK: @asserts_merged: proved
func.func @asserts_merged(%a: i1, %b: i1, %m: memref<i1>) {
- cf.assert %a, "a"
  memref.store %a, %m[] : memref<i1>
- cf.assert %b, "b"
+ %c = arith.select %a, %b, %a : i1
+ cf.assert %c, "both"
  return
}

// CHECK: @output_before_an_assert: refuted: {{.*}} number of opaque ops
func.func @output_before_an_assert(%c: i1, %x: i32) {
+ vector.print %x : i32
  cf.assert %c, "c"
- vector.print %x : i32
  return
}

// CHECK: @known_after_an_assert: proved
func.func @known_after_an_assert(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.assert %c, "c"
- %r = arith.select %c, %x, %y : i32
- return %r : i32
+ return %x : i32
}

// CHECK: @assert_guards_a_division: refuted: the rewrite adds undefined behaviour
func.func @assert_guards_a_division(%n: i32, %d: i32) -> i32 {
  %z = arith.constant 0 : i32
  %ok = arith.cmpi ne, %d, %z : i32
- cf.assert %ok, "zero"
  %q = arith.divui %n, %d : i32
+ cf.assert %ok, "zero"
  return %q : i32
}

// CHECK: @constraint_dropped: proved
func.func @constraint_dropped(%c: i1) {
- %w = shape.cstr_require %c, "c"
  return
}

// CHECK: @constraints_merged: proved
func.func @constraints_merged(%a: i1, %b: i1, %x: i32) {
- %v = shape.cstr_require %a, "a"
  vector.print %x : i32
- %w = shape.cstr_require %b, "b"
+ %c = arith.andi %a, %b : i1
+ cf.assert %c, "both"
  return
}

// CHECK: @constraint_added: refuted: {{.*}} is at shape.cstr_require
func.func @constraint_added(%a: i1, %b: i1) {
  %v = shape.cstr_require %a, "a"
+ %w = shape.cstr_require %b, "b"
  return
}

// CHECK: @assert_made_a_constraint: refuted: {{.*}} was at cf.assert
func.func @assert_made_a_constraint(%c: i1) {
- cf.assert %c, "c"
+ %w = shape.cstr_require %c, "c"
  return
}

// CHECK: @call_before_unreachable: refuted:
func.func @call_before_unreachable(%x: i32) {
- call @log(%x) : (i32) -> ()
  ub.unreachable
}

// CHECK: @division_sunk_past_a_call: proved
func.func @division_sunk_past_a_call(%n: i32, %d: i32) -> i32 {
+ call @log(%d) : (i32) -> ()
  %q = arith.divui %n, %d : i32
- call @log(%d) : (i32) -> ()
  return %q : i32
}

// CHECK: @spins: refuted: the rewrite never ends
func.func @spins(%x: i32) {
  %k = arith.constant 0x5bd1e995 : i32
  %y = arith.muli %x, %k : i32
  %c = arith.cmpi eq, %y, %k : i32
  cf.cond_br %c, ^a, ^b
^a:
- cf.br ^b
+ cf.br ^a
^b:
  return
}

// CHECK: @counter_stands_still: refuted: the rewrite never ends
func.func @counter_stands_still(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  cf.br ^head(%zero : i32)
^head(%i: i32):
  %go = arith.cmpi slt, %i, %n : i32
  cf.cond_br %go, ^body, ^exit
^body:
  %j = arith.addi %i, %one : i32
- cf.br ^head(%j : i32)
+ cf.br ^head(%i : i32)
^exit:
  return %n : i32
}

// CHECK: @flag_never_cleared: refuted: the rewrite never ends
func.func @flag_never_cleared(%m: memref<i1>) {
  scf.while : () -> () {
    %go = memref.load %m[] : memref<i1>
    scf.condition(%go)
  } do {
-   %v = arith.constant false
+   %v = arith.constant true
    memref.store %v, %m[] : memref<i1>
    scf.yield
  }
  return
}

// CHECK: @runs_on_without_repeating: {{tested|unsupported}}
func.func @runs_on_without_repeating(%n: i64) {
  %zero = arith.constant 0 : i64
- %step = arith.constant 1 : i64
+ %step = arith.constant 2 : i64
  %r = scf.while (%i = %n) : (i64) -> i64 {
    %go = arith.cmpi ne, %i, %zero : i64
    scf.condition(%go) %i : i64
  } do {
  ^bb0(%j: i64):
    %k = arith.subi %j, %step : i64
    scf.yield %k : i64
  }
  return
}

// CHECK: @for_made_while: bounded
func.func @for_made_while(%n: i8, %m: memref<i8>) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
- scf.for %j = %zero to %n step %one : i8 {
+ %r = scf.while (%i = %zero) : (i8) -> i8 {
+   %go = arith.cmpi slt, %i, %n : i8
+   scf.condition(%go) %i : i8
+ } do {
+ ^bb0(%j: i8):
    memref.store %j, %m[] : memref<i8>
+   %k = arith.addi %j, %one : i8
+   scf.yield %k : i8
  }
  return
}

// CHECK: @endless_source: proved
func.func @endless_source(%c: i1) {
- scf.while : () -> () {
-   scf.condition(%c)
- } do {
-   scf.yield
- }
  return
}
