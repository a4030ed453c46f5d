// kind: invalid
// rule: SwapExtractSliceOfTransferWrite
// signature: tensor.insert_slice-SwapExtractSliceOfTransferWrite-232f
// fault: A write is moved into a rank-reduced slice but keeps the indices and the map of the full rank.
// cause: SwapExtractSliceOfTransferWrite
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: reading
func.func @move_row(%t: tensor<2x4xi32>, %v: vector<4xi32>, %board: tensor<8x8xi32>, %n: index) -> tensor<8x8xi32> {
  %c0 = arith.constant 0 : index
  %written = vector.transfer_write %v, %t[%c0, %c0] {in_bounds = [true]} : vector<4xi32>, tensor<2x4xi32>
  %row = tensor.extract_slice %written[0, 0] [1, %n] [1, 1] : tensor<2x4xi32> to tensor<?xi32>
  %r = tensor.insert_slice %row into %board[2, 0] [1, %n] [1, 1] : tensor<?xi32> into tensor<8x8xi32>
  return %r : tensor<8x8xi32>
}
