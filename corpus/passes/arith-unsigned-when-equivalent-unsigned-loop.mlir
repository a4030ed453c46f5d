// kind: miscompile
// pipeline: arith-unsigned-when-equivalent
// rule: arith-unsigned-when-equivalent
// signature: scf.for-arith_unsigned_when_equivalent-4bd6
// pattern: ConvertOpToUnsigned
// op: scf.for
// former: scf.for-arith_unsigned_when_equivalent-4bcb
// repeats: ../claims/range-unsigned-loop.mlir
// fault: The counter of an unsigned loop is taken never to have its top bit set, so divsi becomes divui; for n = 200 the result is -19 and becomes 66.
// cause: IntegerRangeAnalysis::visitNonControlFlowArguments
// releases: 16? 19? 21? 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%n: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c3 = arith.constant 3 : i8
  %r = scf.for unsigned %i = %c0 to %n step %c1 iter_args(%a = %c0) -> i8 : i8 {
    %q = arith.divsi %i, %c3 : i8
    scf.yield %q : i8
  }
  return %r : i8
}
