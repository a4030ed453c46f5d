// kind: crash
// rule: tosa.reshape::fold
// signature: tosa.reshape-fold-ed2f
// fault: A constant is reshaped to the shape operand as it stands, with its -1.
// cause: tosa::ReshapeOp::fold
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @reshape_constant() -> tensor<1x2xi32> {
  %a = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %shape = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %shape : (tensor<2xi32>, !tosa.shape<2>) -> tensor<1x2xi32>
  return %r : tensor<1x2xi32>
}
