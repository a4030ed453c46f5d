// fault: That rule also crashes on a negative size.
func.func @f() -> tensor<?xi8> {
  %n = arith.constant -3 : index
  %r = tensor.empty(%n) {planted = "TwoFaults"} : tensor<?xi8>
  return %r : tensor<?xi8>
}
// -----
func.func @f() -> tensor<2x?xf32> {
  %n = arith.constant -1 : index
  %r = tensor.empty(%n) {planted = "TwoFaults"} : tensor<2x?xf32>
  return %r : tensor<2x?xf32>
}
// -----
func.func @f() -> tensor<?xi8> {
  %n = arith.constant -9223372036854775808 : index
  %r = tensor.empty(%n) {planted = "TwoFaults"} : tensor<?xi8>
  return %r : tensor<?xi8>
}
