// kind: miscompile
// pipeline: linalg-fuse-elementwise-ops
// rule: linalg-fuse-elementwise-ops
// signature: tensor.expand_shape-linalg_fuse_elementwise_ops-6b1a
// also: tensor.expand_shape-linalg_fuse_elementwise_ops-67d7
// pattern: FoldReshapeWithGenericOpByExpansion
// op: tensor.expand_shape
// fault: An expand_shape is moved out of a loop that may not run.
// cause: FoldReshapeWithGenericOpByExpansion::matchAndRewrite
// input: ordinary
// report: no report found
// source: campaign
// disputed: The op claims to be safe to speculate.
func.func @f(%arg0: tensor<?x0x?xi8>, %arg1: tensor<0x?x?xi8>, %arg2: tensor<0x1x?x?xi8>, %arg3: index) -> tensor<0x1x?x?xi8> {
  %transposed = linalg.transpose ins(%arg0 : tensor<?x0x?xi8>) outs(%arg1 : tensor<0x?x?xi8>) permutation = [1, 2, 0] 
  %0 = scf.for %arg4 = %arg3 to %arg3 step %arg3 iter_args(%arg5 = %arg2) -> (tensor<0x1x?x?xi8>) {
    %expanded = tensor.expand_shape %transposed [[0, 1], [2], [3]] output_shape [0, 1, %arg3, %arg3] : tensor<0x?x?xi8> into tensor<0x1x?x?xi8>
    scf.yield %expanded : tensor<0x1x?x?xi8>
  }
  return %0 : tensor<0x1x?x?xi8>
}
