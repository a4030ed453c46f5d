// kind: invalid
// rule: MaxPool2dIsNoOp
// signature: tosa.max_pool2d-MaxPool2dIsNoOp-a2e4
// also: tosa.max_pool2d-MaxPool2dIsNoOp-6e36
// fault: A pooling of one pixel is replaced by its input, although their types differ, as by an encoding.
// cause: MaxPool2dIsNoOp
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32, "packed"> {
  %r = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, nan_mode = PROPAGATE} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32, "packed">
  return %r : tensor<1x1x1x1xf32, "packed">
}
