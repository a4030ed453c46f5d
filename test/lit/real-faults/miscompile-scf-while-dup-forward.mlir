// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in WhileMoveIfDown on

// kind: miscompile
// reproduces: 22
// fault: When one scf.if result is passed twice to scf.condition, the second copy reaches the loop body as the else value.
// cause: WhileMoveIfDown
// witness: start=2, limit=10, fallback=50 -> 18 (rewritten gives 50)
// upstream: https://github.com/llvm/llvm-project/issues/219456
func.func @walk(%start: i32, %limit: i32, %fallback: i32) -> i32 {
  %three = arith.constant 3 : i32
  %r:3 = scf.while (%cur = %start) : (i32) -> (i32, i32, i32) {
    %go = arith.cmpi slt, %cur, %limit : i32
    %pick = scf.if %go -> i32 {
      %up = arith.muli %cur, %three : i32
      scf.yield %up : i32
    } else {
      scf.yield %fallback : i32
    }
    scf.condition(%go) %cur, %pick, %pick : i32, i32, i32
  } do {
  ^bb0(%prev: i32, %p: i32, %q: i32):
    scf.yield %q : i32
  }
  return %r#0 : i32
}
