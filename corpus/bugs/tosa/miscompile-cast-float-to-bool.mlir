// kind: miscompile
// rule: tosa.cast::fold
// signature: tosa.cast-fold-a8ca
// fault: A float constant is converted to `i1` as to a number, and not compared with zero.
// cause: tosa::CastOp::fold
// releases: 16? 19? 21? 22
// confirmed: documentation, in the TOSA specification
// input: ordinary
// report: no report found
// source: campaign
func.func @f() -> tensor<1xi1> {
  %a = "tosa.const"() <{values = dense<2.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.cast %a : (tensor<1xf32>) -> tensor<1xi1>
  return %r : tensor<1xi1>
}
