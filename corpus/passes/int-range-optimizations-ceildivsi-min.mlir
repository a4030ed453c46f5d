// kind: miscompile
// pipeline: int-range-optimizations
// rule: int-range-optimizations
// signature: arith.ceildivsi-int_range_optimizations-bf7f
// also: arith.ceildivsi-arith_unsigned_when_equivalent-2d40
// pattern: MaterializeKnownConstantValues
// op: arith.ceildivsi
// former: arith.ceildivsi-int_range_optimizations-8abf
// repeats: ../claims/range-ceildivsi-min.mlir
// fault: The range of the least integer divided upwards has the wrong sign; for x = 0 the result is -42 and becomes 42.
// cause: intrange::inferCeilDivS
// releases: 16 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/115293
// source: report
func.func @f(%x: i8) -> i8 {
  %min = arith.constant -128 : i8
  %c3 = arith.constant 3 : i8
  %n = arith.minsi %x, %min : i8
  %q = arith.ceildivsi %n, %c3 : i8
  return %q : i8
}
