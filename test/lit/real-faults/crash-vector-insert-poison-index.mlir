// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in vector.insert::fold on

// kind: crash
// reproduces: 22
// fault: A constant position of -1 is used as an index into the constant destination.
// cause: foldDenseElementsAttrDestInsertOp
// upstream: https://github.com/llvm/llvm-project/pull/188508
// note: memory corruption: a 3xi16 variant hung once and aborted once
func.func @set_lane() -> vector<6xi32> {
  %at = arith.constant -1 : index
  %k = arith.constant 8 : i32
  %c = arith.constant dense<[4, 5, 6, 7, 8, 9]> : vector<6xi32>
  %r = vector.insert %k, %c[%at] : i32 into vector<6xi32>
  return %r : vector<6xi32>
}
