func.func @f() -> tensor<i1> {
  %0 = "tosa.const"() <{values = dense<255> : tensor<ui8>}> : () -> tensor<ui8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<ui8>}> : () -> tensor<ui8>
  %2 = tosa.greater_equal %0, %1 : (tensor<ui8>, tensor<ui8>) -> tensor<i1>
  return %2 : tensor<i1>
}
// -----
func.func @f() -> tensor<i1> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<ui16>}> : () -> tensor<ui16>
  %1 = "tosa.const"() <{values = dense<65535> : tensor<ui16>}> : () -> tensor<ui16>
  %2 = tosa.greater_equal %0, %1 : (tensor<ui16>, tensor<ui16>) -> tensor<i1>
  return %2 : tensor<i1>
}
