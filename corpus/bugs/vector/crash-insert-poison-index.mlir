// kind: crash
// rule: vector.insert::fold
// signature: vector.insert-fold-1ab0
// fault: A constant position of -1 is used as an index into the constant destination.
// cause: foldDenseElementsAttrDestInsertOp
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize hangs or aborts, having written out of bounds
// input: degenerate
// report: https://github.com/llvm/llvm-project/pull/188508
// source: campaign
func.func @set_lane() -> vector<6xi32> {
  %at = arith.constant -1 : index
  %k = arith.constant 8 : i32
  %c = arith.constant dense<[4, 5, 6, 7, 8, 9]> : vector<6xi32>
  %r = vector.insert %k, %c[%at] : i32 into vector<6xi32>
  return %r : vector<6xi32>
}
