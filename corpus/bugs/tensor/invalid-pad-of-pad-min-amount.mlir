// kind: invalid
// rule: FoldConsecutiveConstantPadding
// signature: tensor.pad-printer-d78e
// also: tensor.pad-FoldConsecutiveConstantPadding-435f tensor.pad-FoldConsecutiveConstantPadding-7905
// fault: A sum of paddings equal to the dynamic marker is made static, leaving a dynamic slot with no operand.
// cause: FoldConsecutiveConstantPadding
// releases: 22
// confirmed: mlir-opt -canonicalize crashes
// report: no report found
// source: campaign
func.func @grow(%t: tensor<?xi32>, %v: i32) -> tensor<?xi32> {
  %least = arith.constant -9223372036854775808 : index
  %once = tensor.pad %t low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<?xi32> to tensor<?xi32>
  %r = tensor.pad %once low[%least] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<?xi32> to tensor<?xi32>
  return %r : tensor<?xi32>
}
