// kind: invalid
// rule: arith.xori::fold
// signature: arith.xori-fold-d8f6
// fault: x xor x on a dynamic tensor gives a dense constant of dynamic shape.
// cause: XOrIOp::fold
// releases: 22
// confirmed: mlir-opt -canonicalize prints IR that does not parse
// report: https://github.com/llvm/llvm-project/pull/212072
// source: campaign
func.func @self_xor(%t: tensor<3x?xi16>) -> tensor<3x?xi16> {
  %r = arith.xori %t, %t : tensor<3x?xi16>
  return %r : tensor<3x?xi16>
}
