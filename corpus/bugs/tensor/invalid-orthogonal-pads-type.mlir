// kind: invalid
// rule: FoldOrthogonalPaddings
// signature: tensor.pad-FoldOrthogonalPaddings-d34b
// also: tensor.pad-FoldOrthogonalPaddings-3a8b tensor.pad-FoldOrthogonalPaddings-a813
// fault: The merged pad is static in a dimension where a constant operand kept the old one dynamic, but it keeps the old result type.
// cause: FoldOrthogonalPaddings
// releases: 16 19 21 22
// confirmed: trace; a later step repairs it, and mlir-opt -canonicalize="max-iterations=1 max-num-rewrites=1" fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @tile(%t: tensor<4x4xi32>, %n: index) -> tensor<?x4xi32> {
  %none = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %rows = tensor.extract_slice %t[0, 0] [2, 4] [1, 1] : tensor<4x4xi32> to tensor<2x4xi32>
  %tall = tensor.pad %rows low[0, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i32
  } : tensor<2x4xi32> to tensor<3x4xi32>
  %columns = tensor.extract_slice %tall[0, 0] [3, %n] [1, 1] : tensor<3x4xi32> to tensor<3x?xi32>
  %r = tensor.pad %columns low[0, 0] high[%none, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i32
  } : tensor<3x?xi32> to tensor<?x4xi32>
  return %r : tensor<?x4xi32>
}
