// kind: miscompile
// rule: FoldWaw
// signature: vector.transfer_write-FoldWaw-8bc5
// fault: A write is dropped as overwritten although the later write is inside a vector.mask.
// cause: FoldWaw
// releases: 16 19 21 22
// confirmed: mlir-runner prints [0, 0] before and [0, 1] after, for t = [0, 1], a = [0, 0] and no lane on
// input: ordinary
// report: no report found
// source: campaign
func.func @overwrite_some(%t: tensor<2xi32>, %a: vector<2xi32>, %b: vector<2xi32>, %on: vector<2xi1>) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %first = vector.transfer_write %a, %t[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
  %r = vector.mask %on { vector.transfer_write %b, %first[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32> } : vector<2xi1> -> tensor<2xi32>
  return %r : tensor<2xi32>
}
