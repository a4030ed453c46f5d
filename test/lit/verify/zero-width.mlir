// An i0 has one value, which is zero.
// RUN: %verify_diff %s %t | FileCheck %s

// CHECK: @zero: proved
func.func @zero(%x: i8) -> i8 {
- %t = arith.trunci %x : i8 to i0
- %r = arith.extsi %t : i0 to i8
+ %r = arith.constant 0 : i8
  return %r : i8
}

// CHECK: @nothing_kept: refuted
func.func @nothing_kept(%x: i1) -> i1 {
- %t = arith.trunci %x : i1 to i0
- %r = arith.extui %t : i0 to i1
- return %r : i1
+ return %x : i1
}
