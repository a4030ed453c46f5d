// fault: Another rule crashes on a poison size.
func.func @f() -> tensor<?xi8> {
  %n = ub.poison : index
  %r = tensor.empty(%n) {planted = "TwoFaults"} : tensor<?xi8>
  return %r : tensor<?xi8>
}
// -----
func.func @f() -> tensor<2x?xf32> {
  %n = ub.poison : index
  %r = tensor.empty(%n) {planted = "TwoFaults"} : tensor<2x?xf32>
  return %r : tensor<2x?xf32>
}
