// kind: miscompile
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// rule: arith-int-range-narrowing
// signature: arith.addi-arith_int_range_narrowing-2f14
// also: arith.muli-arith_int_range_narrowing-e478 arith.subi-arith_int_range_narrowing-bcfa scf.for-arith_int_range_narrowing-8c97 arith.addi-arith_int_range_narrowing-e87a
// pattern: NarrowElementwise
// op: arith.addi
// former: arith.addi-arith_int_range_narrowing-fe65
// fault: A narrowed addition keeps nsw, though it fits i8 only as unsigned; for x = y = 100 the result is 200 and becomes poison.
// cause: NarrowElementwise
// releases: 16? 19? 21 22
// confirmed: documentation of arith.addi; mlir-opt adds in i8 with nsw
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: i32, %y: i32) -> i32 {
  %c127 = arith.constant 127 : i32
  %a = arith.andi %x, %c127 : i32
  %b = arith.andi %y, %c127 : i32
  %r = arith.addi %a, %b overflow<nsw> : i32
  return %r : i32
}
