// kind: invalid
// rule: ConvertToStaticExpandShape
// signature: tensor.expand_shape-ConvertToStaticExpandShape-ea91
// also: tensor.expand_shape-ConvertToStaticExpandShape-8f49
// former: tensor.expand_shape-ConvertToStaticExpandShape-5237
// fault: A negative constant output size is written into the types.
// cause: ConvertToStaticExpandShape
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize prints tensor<-2x2xi32>, which does not parse
// input: degenerate
// report: no report found
// source: campaign
func.func @split(%t: tensor<4xi32>) -> tensor<?x2xi32> {
  %n = arith.constant -2 : index
  %loose = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %r = tensor.expand_shape %loose [[0, 1]] output_shape [%n, 2] : tensor<?xi32> into tensor<?x2xi32>
  return %r : tensor<?x2xi32>
}
