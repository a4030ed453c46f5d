// kind: miscompile
// rule: ClampClampOptimization
// signature: tosa.clamp-ClampClampOptimization-42a1
// fault: The bounds of an integer of over 64 bits are cut to 64 bits, and then extended with zeros.
// cause: ClampClampOptimization
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize=top-down=false gives the bounds 2^64 - 2
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: tensor<1xi128>) -> tensor<1xi128> {
  %a = tosa.clamp %x {min_val = -3 : i128, max_val = 0 : i128} : (tensor<1xi128>) -> tensor<1xi128>
  %r = tosa.clamp %a {min_val = -2 : i128, max_val = -2 : i128} : (tensor<1xi128>) -> tensor<1xi128>
  return %r : tensor<1xi128>
}
