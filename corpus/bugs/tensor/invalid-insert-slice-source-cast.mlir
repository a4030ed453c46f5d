// kind: invalid
// rule: InsertSliceOpSourceCastInserter
// signature: tensor-InsertSliceOpSourceCastInserter-a810
// fault: The source is cast to a constant size that stays an operand, so its type no longer matches; it shows when the slice is out of bounds.
// cause: InsertSliceOpSourceCastInserter
// releases: 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @place(%t: tensor<?xi32>, %board: tensor<2xi32>) -> tensor<2xi32> {
  %n = arith.constant 3 : index
  %r = tensor.insert_slice %t into %board[0] [%n] [1] : tensor<?xi32> into tensor<2xi32>
  return %r : tensor<2xi32>
}
