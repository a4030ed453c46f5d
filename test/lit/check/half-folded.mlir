// Where a folded constant cannot be materialized, the greedy driver erases the
// ops of the results before it. That is sound only for constants that it made.
// RUN: %exits 1 foldfuzz-planted check %s | FileCheck %s
// RUN: not --crash planted-opt -canonicalize %s
// CHECK: crash (definite) in arith.mului_extended::fold
// CHECK-NEXT: gives an existing value and then a constant that cannot be materialized

// RUN: env PLANTED_FAULTS=off foldfuzz-planted check %s | grep '0 definite, 0 disputed'
// RUN: env PLANTED_FAULTS=off planted-opt -canonicalize %s | grep mului_extended

func.func @f(%x: i8, %y: i8) -> (i8, i8) {
  %low, %high = arith.mului_extended %x, %y {half_folded} : i8
  return %low, %high : i8, i8
}
