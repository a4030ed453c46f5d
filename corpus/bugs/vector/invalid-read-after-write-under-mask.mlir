// kind: invalid
// rule: TransferReadAfterWriteToBroadcast
// signature: vector.transfer_read-TransferReadAfterWriteToBroadcast-9862
// former: vector.transfer_read-TransferReadAfterWriteToBroadcast-d015
// fault: A read inside a vector.mask is replaced, inside the mask, by ops that cannot be masked.
// cause: TransferReadAfterWriteToBroadcast
// releases: 16 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @write_then_broadcast(%t: tensor<2xi32>, %a: vector<2xi32>, %on: vector<2xi1>, %pad: i32) -> vector<3x2xi32> {
  %c0 = arith.constant 0 : index
  %written = vector.transfer_write %a, %t[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
  %r = vector.mask %on { vector.transfer_read %written[%c0], %pad {in_bounds = [true, true], permutation_map = affine_map<(i) -> (0, i)>} : tensor<2xi32>, vector<3x2xi32> } : vector<2xi1> -> vector<3x2xi32>
  return %r : vector<3x2xi32>
}
