// kind: crash
// release: 19
// signature: shape.broadcast-canonicalize-6f03
// fault: Where all shapes are empty, all are dropped, and a broadcast without operands is built.
// report: https://github.com/llvm/llvm-project/pull/118941
func.func @f(%a: tensor<0xindex>, %b: tensor<0xindex>) -> tensor<0xindex> {
  %r = shape.broadcast %a, %b : tensor<0xindex>, tensor<0xindex> -> tensor<0xindex>
  return %r : tensor<0xindex>
}
