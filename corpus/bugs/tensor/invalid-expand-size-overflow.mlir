// kind: invalid
// rule: ConvertToStaticExpandShape
// signature: tensor.expand_shape-ConvertToStaticExpandShape-5237
// fault: The product of constant output sizes overflows, and the negative number is written into the type of the source.
// cause: ConvertToStaticExpandShape
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize prints a type that does not parse
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%t: tensor<1x1xi8>, %n: index) -> tensor<?x2x?xi8> {
  %huge = arith.constant 9223372036854775807 : index
  %c = tensor.cast %t : tensor<1x1xi8> to tensor<?x?xi8>
  %r = tensor.expand_shape %c [[0], [1, 2]] output_shape [%n, 2, %huge] : tensor<?x?xi8> into tensor<?x2x?xi8>
  return %r : tensor<?x2x?xi8>
}
