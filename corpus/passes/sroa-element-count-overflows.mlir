// kind: hang
// pipeline: sroa
// rule: sroa
// signature: memref.alloca-sroa-905e
// op: memref.alloca
// former: memref.alloca-sroa-dcfd
// fault: The element count of an alloca overflows to 0, and the pass goes on to list all of its elements.
// cause: MemRefDestructurableTypeExternalModel::getSubelementIndexMap
// releases: 16? 19 21 22
// confirmed: mlir-opt is still running when it reaches a limit of 6 s of processor time
// input: degenerate
// report: https://github.com/llvm/llvm-project/issues/202529
// source: report
func.func @f(%x: i8) -> i8 {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : memref<4294967296x4294967296xi8>
  memref.store %x, %m[%c0, %c0] : memref<4294967296x4294967296xi8>
  %r = memref.load %m[%c0, %c0] : memref<4294967296x4294967296xi8>
  return %r : i8
}
