// kind: invalid
// rule: bufferization.to_tensor::fold
// signature: bufferization.to_tensor-fold-c054
// former: bufferization.to_tensor-fold-4254
// fault: A round trip folds to the first tensor even if that has another encoding than the result.
// cause: ToTensorOp::fold
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @unpack(%t: tensor<3xi8, "packed">) -> tensor<3xi8> {
  %m = bufferization.to_buffer %t : tensor<3xi8, "packed"> to memref<3xi8>
  %r = bufferization.to_tensor %m : memref<3xi8> to tensor<3xi8>
  return %r : tensor<3xi8>
}
