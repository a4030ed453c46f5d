func.func @self_xor(%t: tensor<3x?xi16>) -> tensor<3x?xi16> {
  %r = arith.xori %t, %t : tensor<3x?xi16>
  return %r : tensor<3x?xi16>
}
