// kind: miscompile
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// rule: arith-int-range-narrowing
// signature: arith.cmpi-arith_int_range_narrowing-fab9
// also: arith.maxsi-arith_int_range_narrowing-d1e3 arith.ceildivsi-arith_int_range_narrowing-1bc1 arith.cmpi-arith_int_range_narrowing-0069 arith.cmpi-arith_int_range_narrowing-9ae5 arith.cmpi-arith_int_range_narrowing-c5f5 arith.divsi-arith_int_range_narrowing-5d72 arith.floordivsi-arith_int_range_narrowing-fdba arith.minsi-arith_int_range_narrowing-e9a0 arith.shrsi-arith_int_range_narrowing-59bf arith.divsi-arith_int_range_narrowing-a5fc arith.remui-arith_int_range_narrowing-0e58
// pattern: NarrowCmpI
// op: arith.cmpi
// former: arith.cmpi-arith_int_range_narrowing-4c0c
// fault: A signed comparison of values up to 255 is narrowed to i8; for x = 200 and y = 7 the result is true and becomes false.
// cause: NarrowCmpI and NarrowElementwise, which let a signed op take the unsigned answer of checkTruncatability
// releases: 16? 19? 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/189676
// source: report
func.func @f(%x: i8, %y: i8) -> i1 {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %r = arith.cmpi sgt, %a, %b : i32
  return %r : i1
}
