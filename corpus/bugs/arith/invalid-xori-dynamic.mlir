// kind: invalid
// rule: arith.xori::fold
// signature: arith.xori-fold-d8f6
// also: arith.subi-SubISubILHSRHSLHS-5f41 arith.subi-SubISubILHSRHSLHS-68f1
// fault: x xor x and (x - y) - x on a dynamic tensor give a dense zero of dynamic shape.
// cause: Builder::getZeroAttr, called by XOrIOp::fold and SubISubILHSRHSLHS
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize prints IR that does not parse
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/212072
// source: campaign
func.func @self_xor(%t: tensor<3x?xi16>) -> tensor<3x?xi16> {
  %r = arith.xori %t, %t : tensor<3x?xi16>
  return %r : tensor<3x?xi16>
}
