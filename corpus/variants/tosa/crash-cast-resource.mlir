func.func @f() -> tensor<1xi8> {
  %cst = arith.constant dense_resource<r60026x0_1_1_8> : tensor<1xi1>
  %0 = tosa.cast %cst : (tensor<1xi1>) -> tensor<1xi8>
  return %0 : tensor<1xi8>
}
// -----
func.func @f() -> tensor<i8> {
  %0 = "tosa.const"() <{values = dense_resource<r24212x0_1_1_8> : tensor<i4>}> : () -> tensor<i4>
  %1 = tosa.cast %0 : (tensor<i4>) -> tensor<i8>
  return %1 : tensor<i8>
}
// -----
func.func @f() -> tensor<1x1xi16> {
  %0 = "tosa.const"() <{values = dense_resource<r50403x0_1_2> : tensor<1x1xi8>}> : () -> tensor<1x1xi8>
  %1 = tosa.cast %0 : (tensor<1x1xi8>) -> tensor<1x1xi16>
  return %1 : tensor<1x1xi16>
}
