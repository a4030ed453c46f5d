// kind: miscompile
// rule: tosa.cast::fold
// signature: tosa.cast-fold-0fac
// fault: The constant `true` is read as signed, and so becomes -1.0.
// cause: tosa::CastOp::fold
// releases: 16? 19? 21? 22
// confirmed: documentation, in the TOSA specification
// input: ordinary
// report: no report found
// source: campaign
func.func @f() -> tensor<1xf32> {
  %a = "tosa.const"() <{values = dense<true> : tensor<1xi1>}> : () -> tensor<1xi1>
  %r = tosa.cast %a : (tensor<1xi1>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}
