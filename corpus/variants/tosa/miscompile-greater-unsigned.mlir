func.func @f() -> tensor<i1> {
  %0 = "tosa.const"() <{values = dense<255> : tensor<ui8>}> : () -> tensor<ui8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<ui8>}> : () -> tensor<ui8>
  %2 = tosa.greater %0, %1 : (tensor<ui8>, tensor<ui8>) -> tensor<i1>
  return %2 : tensor<i1>
}
// -----
func.func @f() -> tensor<2xi1> {
  %0 = "tosa.const"() <{values = dense<255> : tensor<2xui8>}> : () -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01>>
  %1 = "tosa.const"() <{values = dense<0> : tensor<2xui8>}> : () -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01>>
  %2 = tosa.greater %0, %1 : (tensor<2x!quant.uniform<u8:f32, 5.000000e-01>>, tensor<2x!quant.uniform<u8:f32, 5.000000e-01>>) -> tensor<2xi1>
  return %2 : tensor<2xi1>
}
