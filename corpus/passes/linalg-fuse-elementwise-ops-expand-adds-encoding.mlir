// kind: invalid
// pipeline: linalg-fuse-elementwise-ops
// rule: linalg-fuse-elementwise-ops
// signature: tensor.expand_shape-linalg_fuse_elementwise_ops-34c0
// pattern: BubbleUpExpandThroughParallelCollapse
// op: tensor.expand_shape
// fault: An expand_shape that adds an encoding is moved, and the types no longer agree.
// cause: BubbleUpExpandThroughParallelCollapse::matchAndRewrite
// input: ordinary
// report: no report found
// source: campaign
// disputed: Only a gap in the verifier lets the op add one.
func.func @f(%arg0: tensor<1x1xi8>) -> tensor<1xi8, {bounds = [64, 64]}> {
  %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<1x1xi8> into tensor<1xi8>
  %expanded = tensor.expand_shape %collapsed [[0]] output_shape [1] : tensor<1xi8> into tensor<1xi8, {bounds = [64, 64]}>
  return %expanded : tensor<1xi8, {bounds = [64, 64]}>
}
