// kind: crash
// rule: SwapTransposeWithBroadcast
// signature: linalg.transpose-SwapTransposeWithBroadcast-3b64
// fault: Moving a transpose above a broadcast of rank 0 builds a transpose of rank 0, on which the verifier crashes.
// cause: SwapTransposeWithBroadcast
// releases: 19 21 22
// confirmed: trace; a later fold removes it, and mlir-opt -canonicalize="max-iterations=1 max-num-rewrites=1" crashes
// report: no report found
// source: campaign
// disputed: The fault is real, but it is the verifier's, which crashes on a transpose of rank 0 without any rewrite.
func.func @spread(%t: tensor<i32>, %a: tensor<2x3xi32>, %b: tensor<3x2xi32>) -> tensor<3x2xi32> {
  %wide = linalg.broadcast ins(%t : tensor<i32>) outs(%a : tensor<2x3xi32>) dimensions = [0, 1]
  %r = linalg.transpose ins(%wide : tensor<2x3xi32>) outs(%b : tensor<3x2xi32>) permutation = [1, 0]
  return %r : tensor<3x2xi32>
}
