// kind: miscompile
// rule: InsertSliceOpCastFolder
// signature: tensor-InsertSliceOpCastFolder-a672
// fault: When a cast is absorbed into a rank-reduced insertion, the static sizes are matched to the wrong dimensions, and a row is written as a column.
// cause: InsertSliceOpCastFolder
// releases: 19 21 22
// confirmed: mlir-runner prints [[1, 2, 3], [0, 0, 0], [0, 0, 0]] before and [[1, 0, 0], [2, 0, 0], [3, 0, 0]] after, for t = [1, 2, 3], rows = 1 and columns = 3, unit dimensions aside
// input: ordinary
// report: no report found
// source: reading
func.func @place(%t: tensor<1x3x1xi32>, %board: tensor<1x3x3x1xi32>, %rows: index, %columns: index) -> tensor<1x3x3x1xi32> {
  %loose = tensor.cast %t : tensor<1x3x1xi32> to tensor<?x?x1xi32>
  %r = tensor.insert_slice %loose into %board[0, 0, 0, 0] [1, %rows, %columns, 1] [1, 1, 1, 1] : tensor<?x?x1xi32> into tensor<1x3x3x1xi32>
  return %r : tensor<1x3x3x1xi32>
}
