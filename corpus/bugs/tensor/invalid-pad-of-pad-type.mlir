// kind: invalid
// rule: FoldConsecutiveConstantPadding
// signature: tensor.pad-FoldConsecutiveConstantPadding-73de
// also: tensor.pad-FoldConsecutiveConstantPadding-1ddd
// fault: Two paddings whose sum is a constant are merged into a static one, but the result type stays dynamic.
// cause: FoldConsecutiveConstantPadding
// releases: 21 22
// confirmed: trace; a later step repairs it, and mlir-opt -canonicalize="max-iterations=1 max-num-rewrites=1" fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @grow(%t: tensor<2xi32>, %v: i32, %n: index) -> tensor<?xi32> {
  %once = tensor.pad %t low[%n] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<2xi32> to tensor<?xi32>
  %rest = affine.apply affine_map<()[n] -> (3 - n)>()[%n]
  %r = tensor.pad %once low[%rest] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<?xi32> to tensor<?xi32>
  return %r : tensor<?xi32>
}
