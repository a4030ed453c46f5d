// kind: invalid
// release: 21
// signature: tensor.extract-FoldFillWithTensorExtract-df85
// fault: An element of a fill is replaced by the fill's value, although the fill converts that to another type.
// report: https://github.com/llvm/llvm-project/pull/169567
func.func @f(%x: f64, %t: tensor<3xf32>, %i: index) -> f32 {
  %a = linalg.fill ins(%x : f64) outs(%t : tensor<3xf32>) -> tensor<3xf32>
  %r = tensor.extract %a[%i] : tensor<3xf32>
  return %r : f32
}
