// kind: invalid
// rule: tosa.reshape::fold
// signature: tosa.reshape-fold-7eb9
// fault: A reshaped constant keeps its encoding, although that is for another rank.
// cause: tosa::ReshapeOp::fold, which clones the type of the operand
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize prints what mlir-opt cannot parse
// input: ordinary
// report: no report found
// source: campaign
#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed, d1 : compressed) }>
#sparse1 = #sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : compressed, d1 : compressed, d2 : compressed) }>
func.func @f() -> tensor<2x1xi8, #sparse> {
  %0 = tosa.const_shape  {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = "tosa.const"() <{values = dense<[[[0, 1]]]> : tensor<1x1x2xi8, #sparse1>}> : () -> tensor<1x1x2xi8, #sparse1>
  %2 = tosa.reshape %1, %0 : (tensor<1x1x2xi8, #sparse1>, !tosa.shape<2>) -> tensor<2x1xi8, #sparse>
  return %2 : tensor<2x1xi8, #sparse>
}
