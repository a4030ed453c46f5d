// kind: invalid
// rule: TransferReadAfterWriteToBroadcast
// signature: vector.transfer_read-TransferReadAfterWriteToBroadcast-7fc9
// former: vector.transfer_read-TransferReadAfterWriteToBroadcast-d015
// fault: A write of [4] lanes and a read of 4 are taken to touch the same elements, and the one is broadcast to the other.
// cause: TransferReadAfterWriteToBroadcast
// releases: 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: reading
func.func @write_then_broadcast(%t: tensor<?xi32>, %v: vector<[4]xi32>, %pad: i32) -> vector<3x4xi32> {
  %c0 = arith.constant 0 : index
  %written = vector.transfer_write %v, %t[%c0] {in_bounds = [true]} : vector<[4]xi32>, tensor<?xi32>
  %r = vector.transfer_read %written[%c0], %pad {in_bounds = [true, true], permutation_map = affine_map<(i) -> (0, i)>} : tensor<?xi32>, vector<3x4xi32>
  return %r : vector<3x4xi32>
}
