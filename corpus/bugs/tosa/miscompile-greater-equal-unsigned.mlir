// kind: miscompile
// rule: tosa.greater_equal::fold
// signature: tosa.greater_equal-fold-5760
// fault: Unsigned constants are compared as signed.
// cause: tosa::GreaterEqualOp::fold
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize gives false for 200 against 100
// input: ordinary
// report: no report found
// source: campaign
func.func @f() -> tensor<1xi1> {
  %a = "tosa.const"() <{values = dense<200> : tensor<1xui8>}> : () -> tensor<1xui8>
  %b = "tosa.const"() <{values = dense<100> : tensor<1xui8>}> : () -> tensor<1xui8>
  %r = tosa.greater_equal %a, %b : (tensor<1xui8>, tensor<1xui8>) -> tensor<1xi1>
  return %r : tensor<1xi1>
}
