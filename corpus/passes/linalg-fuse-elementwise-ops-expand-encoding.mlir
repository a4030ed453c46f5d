// kind: invalid
// pipeline: linalg-fuse-elementwise-ops
// rule: linalg-fuse-elementwise-ops
// signature: tensor.expand_shape-linalg_fuse_elementwise_ops-9230
// also: tensor.expand_shape-linalg_fuse_elementwise_ops-05b7 tensor.expand_shape-linalg_fuse_elementwise_ops-ab66 tensor.expand_shape-linalg_fuse_elementwise_ops-d0f1 tensor.expand_shape-linalg_fuse_elementwise_ops-b9ae tensor.expand_shape-linalg_fuse_elementwise_ops-a33f tensor.expand_shape-linalg_fuse_elementwise_ops-8107 tensor.expand_shape-linalg_fuse_elementwise_ops-2417 tensor.expand_shape-linalg_fuse_elementwise_ops-a46b
// pattern: FoldReshapeWithGenericOpByExpansion
// op: tensor.expand_shape
// fault: When an expansion is moved above a structured op, the expanded types are built without their encoding.
// cause: getExpandedShapeAndType
// releases: 16? 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%v: i32, %t: tensor<4xi32, "tiled">) -> tensor<2x2xi32, "tiled"> {
  %full = linalg.fill ins(%v : i32) outs(%t : tensor<4xi32, "tiled">) -> tensor<4xi32, "tiled">
  %r = tensor.expand_shape %full [[0, 1]] output_shape [2, 2] : tensor<4xi32, "tiled"> into tensor<2x2xi32, "tiled">
  return %r : tensor<2x2xi32, "tiled">
}
