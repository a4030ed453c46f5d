// kind: miscompile
// rule: SimplifyTrivialLoops
// signature: scf.for-SimplifyTrivialLoops-187c
// fault: The step of an unsigned loop is read as signed, so with its top bit set a loop that runs is erased.
// cause: constantTripCount
// releases: 16? 19? 21? 22
// confirmed: mlir-runner prints 2 before and 1 after, for x = 1
// input: ordinary
// report: no report found
// source: campaign
func.func @one_big_step(%x: i8) -> i8 {
  %lb = arith.constant 0 : i8
  %big = arith.constant 200 : i8
  %r = scf.for unsigned %i = %lb to %big step %big iter_args(%a = %x) -> i8 : i8 {
    %n = arith.addi %a, %a : i8
    scf.yield %n : i8
  }
  return %r : i8
}
