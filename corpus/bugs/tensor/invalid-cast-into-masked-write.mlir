// kind: invalid
// rule: FoldTensorCastProducerOp
// signature: vector-FoldTensorCastProducerOp-eba2
// former: vector-FoldTensorCastProducerOp-3a41
// fault: Absorbing a cast into a masked transfer puts the cast of its result inside vector.mask, which may hold only one op.
// cause: FoldTensorCastProducerOp
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @write(%t: tensor<4xi32>, %v: vector<2xi32>, %mask: vector<2xi1>, %at: index) -> tensor<?xi32> {
  %loose = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %r = vector.mask %mask { vector.transfer_write %v, %loose[%at] : vector<2xi32>, tensor<?xi32> } : vector<2xi1> -> tensor<?xi32>
  return %r : tensor<?xi32>
}
