// kind: miscompile
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// rule: arith-int-range-narrowing
// signature: arith.cmpi-arith_int_range_narrowing-fab9
// pattern: NarrowCmpI
// op: arith.cmpi
// former: arith.cmpi-arith_int_range_narrowing-4c0c
// fault: A signed comparison of values up to 255 is narrowed to i8; for x = 200 and y = 7 the result is true and becomes false.
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/189676
// source: report
func.func @f(%x: i8, %y: i8) -> i1 {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %r = arith.cmpi sgt, %a, %b : i32
  return %r : i1
}
