// kind: miscompile
// release: 21
// signature: scf.for-SimplifyTrivialLoops-2f06
// fault: A loop from `s` to `s + 1` is taken to run once, although the sum may wrap.
// report: https://github.com/llvm/llvm-project/pull/158679
func.func @f(%s: i8, %x: i8) -> i8 {
  %one = arith.constant 1 : i8
  %e = arith.addi %s, %one : i8
  %r = scf.for %i = %s to %e step %one iter_args(%a = %x) -> i8 : i8 {
    %n = arith.muli %a, %a : i8
    scf.yield %n : i8
  }
  return %r : i8
}
