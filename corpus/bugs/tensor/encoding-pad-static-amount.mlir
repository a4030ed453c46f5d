// kind: encoding
// rule: FoldStaticPadding
// signature: tensor.pad-FoldStaticPadding-3bba
// fault: Making a padding amount static rebuilds the result type without its encoding.
// cause: FoldStaticPadding
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize prints a pad to tensor<10xf32>
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/207241
// source: campaign
func.func @extend(%t: tensor<6xf32, "packed">, %fill: f32) -> tensor<?xf32, "packed"> {
  %n = arith.constant 3 : index
  %r = tensor.pad %t low[%n] high[1] {
  ^bb0(%i: index):
    tensor.yield %fill : f32
  } : tensor<6xf32, "packed"> to tensor<?xf32, "packed">
  return %r : tensor<?xf32, "packed">
}
