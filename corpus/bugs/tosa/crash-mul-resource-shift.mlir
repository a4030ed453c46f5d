// kind: crash
// rule: tosa.mul::fold
// signature: tosa.mul-fold-a37b
// also: tosa.mul-fold-f784
// fault: The shift is read element by element, which a `dense_resource` does not allow.
// cause: tosa::MulOp::fold
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @shift_by_resource(%x: tensor<2xi32>) -> tensor<2xi32> {
  %s = arith.constant dense_resource<shift> : tensor<1xi8>
  %r = tosa.mul %x, %x, %s : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
