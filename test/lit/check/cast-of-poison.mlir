// A folder that takes poison for a number crashes, whatever lies after the
// attribute in memory. One that asks what it has, or passes it on, does not.
// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: @taken_for_a_number: failed
// CHECK: @passed_on: {{proved|vacuous}}
// CHECK: @asked_about: {{proved|vacuous}}
// CHECK: @undef_for_a_number: failed
// CHECK: @undef_passed_on: proved
// CHECK: crash (definite) in shape.from_extents::fold
// CHECK-NEXT: the folder casts #ub.poison to another kind of attribute
// CHECK: crash (definite) in vector.from_elements::fold
// CHECK-NEXT: the folder casts an undef, poison or zero of llvm to another kind
// CHECK: 2 definite, 0 disputed

// Where stock mlir-opt survives it, the report says how to see it all the same.
// RUN: rm -rf %t && foldfuzz triage --reduce-seconds=0 --out %t %root/corpus/bugs/tensor/crash-from-elements-poison.mlir
// RUN: grep -E 'Where assertions are on|`mlir-opt` crashes' %t/findings/*/report.md

func.func @taken_for_a_number() -> !shape.shape {
  %p = ub.poison : index
  %s = shape.from_extents %p : index
  return %s : !shape.shape
}

func.func @passed_on(%x: i8) -> i8 {
  %p = ub.poison : i8
  %one = arith.constant 1 : i8
  %r = arith.addi %p, %one : i8
  return %r : i8
}

func.func @asked_about(%c: i1, %x: i8) -> i8 {
  %p = ub.poison : i8
  %r = arith.select %c, %p, %x : i8
  return %r : i8
}

func.func @undef_for_a_number(%x: i64) -> vector<2xi64> {
  %one = arith.constant 1 : i64
  %u = llvm.mlir.undef : i64
  %v = vector.from_elements %u, %one : vector<2xi64>
  return %v : vector<2xi64>
}

func.func @undef_passed_on(%x: i8) -> i8 {
  %true = arith.constant true
  %z = llvm.mlir.zero : i8
  %r = arith.select %true, %z, %x : i8
  return %r : i8
}
