// kind: invalid
// rule: arith.cmpi::fold
// signature: arith.cmpi-fold-3c7f
// fault: Comparing a dynamic tensor with itself gives a dense constant of dynamic shape.
// cause: CmpIOp::fold
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize prints IR that does not parse
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/178428
// source: campaign
func.func @self_cmp(%t: tensor<?x7xi16>) -> tensor<?x7xi1> {
  %r = arith.cmpi sle, %t, %t : tensor<?x7xi16>
  return %r : tensor<?x7xi1>
}
