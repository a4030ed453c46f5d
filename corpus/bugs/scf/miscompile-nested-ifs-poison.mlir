// kind: miscompile
// rule: CombineNestedIfs
// signature: scf.if-CombineNestedIfs-f021
// fault: Nested conditions are joined with andi, so an inner one that is poison is branched on even where the outer one is false.
// cause: CombineNestedIfs
// releases: 16 19 21 22
// confirmed: mlir-runner -O3 leaves out = 40 before and overwrites it with 0 after, for x = 1 and n = 40
// input: ordinary
// report: no report found
// source: campaign
func.func @shift_if_safe(%x: i32, %n: i32, %out: memref<i32>) {
  %c0 = arith.constant 0 : i32
  %c32 = arith.constant 32 : i32
  %safe = arith.cmpi ult, %n, %c32 : i32
  %shifted = arith.shli %x, %n : i32
  %nonzero = arith.cmpi ne, %shifted, %c0 : i32
  scf.if %safe {
    scf.if %nonzero {
      memref.store %shifted, %out[] : memref<i32>
    }
  }
  return
}
