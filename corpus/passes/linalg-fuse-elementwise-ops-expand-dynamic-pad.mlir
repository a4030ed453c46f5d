// kind: invalid
// pipeline: linalg-fuse-elementwise-ops
// rule: linalg-fuse-elementwise-ops
// signature: tensor.expand_shape-linalg_fuse_elementwise_ops-e02e
// pattern: FoldReshapeWithProducerPadOpByExpansion
// op: tensor.expand_shape
// fault: An expansion is moved above a pad with the static sizes of its result, although the source of the pad is dynamic.
// cause: FoldReshapeWithProducerPadOpByExpansion
// releases: 16? 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%t: tensor<?xi32>, %v: i32) -> tensor<2x2xi32> {
  %p = tensor.pad %t low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<?xi32> to tensor<4xi32>
  %r = tensor.expand_shape %p [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}
