// kind: miscompile
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// rule: arith-int-range-narrowing
// signature: arith.shrui-arith_int_range_narrowing-1208
// also: arith.shli-arith_int_range_narrowing-58df arith.shrsi-arith_int_range_narrowing-252b arith.shrsi-arith_int_range_narrowing-5178 arith.shrui-arith_int_range_narrowing-e9b2 arith.shli-arith_int_range_narrowing-09d6 arith.shrsi-arith_int_range_narrowing-854a
// pattern: NarrowElementwise
// op: arith.shrui
// fault: A shift is narrowed if its amount fits the new type, even where it exceeds the new width; for y = 8 the result is 0 and becomes poison.
// cause: NarrowElementwise
// releases: 16? 19? 21 22
// confirmed: documentation of arith.shrui; mlir-opt shifts an i8 by an amount of up to 15
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/218191
// source: campaign
func.func @f(%x: i8, %y: i4) -> i32 {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i4 to i32
  %r = arith.shrui %a, %b : i32
  return %r : i32
}
