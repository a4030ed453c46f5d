// kind: invalid
// rule: FoldPadToTensorOp
// signature: tosa-FoldPadToTensorOp-737e
// fault: A padding of -1, which `pad` accepts, is moved into an op that does not.
// cause: FoldPadToTensorOp
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%x: tensor<*xi8>) -> tensor<1x1x1x1xi8> {
  %v = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %p = tosa.const_shape {values = dense<[0, 0, -1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %a = tosa.pad %x, %p, %v : (tensor<*xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<*xi8>
  %r = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<*xi8>) -> tensor<1x1x1x1xi8>
  return %r : tensor<1x1x1x1xi8>
}
