// kind: invalid
// rule: SubISubILHSRHSLHS
// signature: arith.subi-SubISubILHSRHSLHS-5f41
// also: arith.subi-SubISubILHSRHSLHS-68f1
// fault: (x - y) - x becomes 0 - y with a dense zero, even if the shape is dynamic or unranked.
// cause: SubISubILHSRHSLHS
// releases: 22
// confirmed: mlir-opt -canonicalize prints IR that does not parse
// report: no report found
// source: campaign
func.func @f(%x: tensor<?xi8>, %y: tensor<?xi8>) -> tensor<?xi8> {
  %d = arith.subi %x, %y : tensor<?xi8>
  %r = arith.subi %d, %x : tensor<?xi8>
  return %r : tensor<?xi8>
}
