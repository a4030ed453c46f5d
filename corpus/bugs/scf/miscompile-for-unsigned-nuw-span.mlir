// kind: miscompile
// rule: SimplifyTrivialLoops
// signature: scf.for-SimplifyTrivialLoops-187c
// shares: miscompile-for-unsigned-step.mlir
// fault: The span of an unsigned loop up to lb + 200 is read as a negative i8, so the loop is erased.
// cause: scf::computeUbMinusLb
// releases: 16? 19? 21? 22
// confirmed: mlir-opt returns the constant 0, where the loop makes two trips
// input: ordinary
// report: no report found
// source: campaign
func.func @count(%lb: i8) -> i32 {
  %span = arith.constant 200 : i8
  %step = arith.constant 100 : i8
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %ub = arith.addi %lb, %span overflow<nuw> : i8
  %r = scf.for unsigned %i = %lb to %ub step %step iter_args(%n = %zero) -> i32 : i8 {
    %m = arith.addi %n, %one : i32
    scf.yield %m : i32
  }
  return %r : i32
}
