// kind: miscompile
// pipeline: loop-invariant-code-motion
// rule: loop-invariant-code-motion
// signature: arith.remui-loop_invariant_code_motion-952b
// op: arith.remui
// former: scf.for-loop_invariant_code_motion-918a
// repeats: ../claims/speculate-remui.mlir
// fault: A remainder is hoisted out of a loop that may not run; for n = 0 and d = 0 the result is x and becomes a division by zero.
// cause: the traits of arith.remui in ArithOps.td
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides: x before, and SIGFPE after
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/188263
// source: report
func.func @f(%x: i32, %d: i32, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x) -> i32 {
    %m = arith.remui %x, %d : i32
    %b = arith.xori %a, %m : i32
    scf.yield %b : i32
  }
  return %r : i32
}
