// kind: crash
// rule: TransferReadAfterWriteToBroadcast
// signature: vector.transfer_read-TransferReadAfterWriteToBroadcast-70d4
// also: vector.transfer_read-TransferReadAfterWriteToBroadcast-37ef vector.transfer_read-TransferReadAfterWriteToBroadcast-92c6 vector.transfer_read-TransferReadAfterWriteToBroadcast-d0d8 vector.transfer_read-TransferReadAfterWriteToBroadcast-fcee vector.transfer_read-TransferReadAfterWriteToBroadcast-d015
// fault: The permutation is taken to cover every dimension of the vector, but it leaves out those of elements that are vectors.
// cause: TransferReadAfterWriteToBroadcast
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @write_then_broadcast(%t: tensor<4xvector<2xi32>>, %v: vector<4x2xi32>, %pad: vector<2xi32>) -> vector<4x3x2xi32> {
  %c0 = arith.constant 0 : index
  %written = vector.transfer_write %v, %t[%c0] {in_bounds = [true]} : vector<4x2xi32>, tensor<4xvector<2xi32>>
  %r = vector.transfer_read %written[%c0], %pad {in_bounds = [true, true], permutation_map = affine_map<(i) -> (i, 0)>} : tensor<4xvector<2xi32>>, vector<4x3x2xi32>
  return %r : vector<4x3x2xi32>
}
