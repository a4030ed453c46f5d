// kind: invalid
// release: 19
// signature: shape.shape_of-canonicalize-41ba
// fault: The shape of a reshape becomes a tensor.cast of its shape operand, although that holds integers.
// report: https://github.com/llvm/llvm-project/pull/134234
func.func @f(%t: tensor<?xi8>, %s: tensor<2xi16>) -> tensor<2xindex> {
  %r = tensor.reshape %t(%s) : (tensor<?xi8>, tensor<2xi16>) -> tensor<?x?xi8>
  %e = shape.shape_of %r : tensor<?x?xi8> -> tensor<2xindex>
  return %e : tensor<2xindex>
}
