// kind: miscompile
// rule: WhileMoveIfDown
// signature: scf.while-WhileMoveIfDown-e222
// fault: When one scf.if result is passed twice to scf.condition, the second copy reaches the loop body as the else value.
// cause: WhileMoveIfDown
// releases: 22
// confirmed: mlir-runner prints 18 before and 50 after, for start = 2, limit = 10 and fallback = 50
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/219456
// source: report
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
