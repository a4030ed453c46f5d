// kind: invalid
// rule: arith.addui_extended::fold
// signature: arith.addui_extended-fold-fac9
// fault: The carry of x + 0 becomes a dense constant, although its type may have a dynamic shape.
// cause: AddUIExtendedOp::fold
// releases: 16 19 21 22
// confirmed: mlir-opt cannot parse its own output
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: tensor<1xi8>) -> tensor<?xi1> {
  %zero = arith.constant dense<0> : tensor<1xi8>
  %sum, %carry = arith.addui_extended %x, %zero : tensor<1xi8>, tensor<?xi1>
  return %carry : tensor<?xi1>
}
