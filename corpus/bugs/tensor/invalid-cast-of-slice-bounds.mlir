// kind: invalid
// rule: TensorCastExtractSlice
// signature: tensor.cast-TensorCastExtractSlice-fccf
// former: tensor.cast-TensorCastExtractSlice-5826
// fault: The size that a cast claims is written into the slice without a bounds check, so undefined IR becomes invalid.
// cause: TensorCastExtractSlice
// releases: 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @prefix(%t: tensor<2xi32>, %n: index) -> tensor<3xi32> {
  %part = tensor.extract_slice %t[0] [%n] [1] : tensor<2xi32> to tensor<?xi32>
  %r = tensor.cast %part : tensor<?xi32> to tensor<3xi32>
  return %r : tensor<3xi32>
}
