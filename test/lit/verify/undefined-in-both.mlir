// A part is undefined where its branch is on poison, but so is the source.
// RUN: %verify_diff %s %t --solver-steps=1 | FileCheck %s

// CHECK: @both_branch_on_poison: tested
func.func @both_branch_on_poison(%arg0: f128, %arg1: i33, %arg2: i33) -> (f128) {
  %cst = arith.constant 0.000000e+00 : f128
  %0 = arith.divf %arg0, %cst : f128
  %1 = arith.cmpi eq, %arg1, %arg1 : i33
  %2 = scf.if %1 -> (f128) {
-   %3 = arith.subi %arg1, %arg2 overflow<nuw> : i33
+   %3 = arith.subi %arg2, %arg1 overflow<nuw> : i33
-   scf.yield %0 : f128
+   %4 = arith.negf %0 : f128
+   %5 = arith.negf %4 : f128
+   scf.yield %5 : f128
  } else {
    scf.yield %0 : f128
  }
  return %2 : f128
}
