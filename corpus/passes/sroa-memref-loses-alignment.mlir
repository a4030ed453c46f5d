// kind: encoding
// pipeline: sroa
// rule: sroa
// signature: sroa-eeab
// op: memref.store
// fault: The alloca of an element has no alignment, while its accesses keep theirs.
// cause: memref::AllocaOp::destructure
// releases: 16? 19 21 22
// confirmed: mlir-opt leaves a store with alignment 16 on an alloca of i8 that has none
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: i8) -> i8 {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() {alignment = 16} : memref<2xi8>
  memref.store %x, %m[%c0] {alignment = 16} : memref<2xi8>
  %r = memref.load %m[%c0] : memref<2xi8>
  return %r : i8
}
