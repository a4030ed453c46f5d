// kind: invalid
// rule: FoldFillWithPad
// signature: tensor.pad-FoldFillWithPad-ad7f
// also: tensor.pad-FoldFillWithPad-2787 tensor.pad-FoldFillWithPad-773c tensor.pad-FoldFillWithPad-d0b2
// fault: A padded size that comes out negative is written into the type of the new empty tensor.
// cause: FoldFillWithPad
// releases: 16 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @shrink(%v: i32, %t: tensor<2xi32>) -> tensor<?xi32> {
  %low = arith.constant -5 : index
  %filled = linalg.fill ins(%v : i32) outs(%t : tensor<2xi32>) -> tensor<2xi32>
  %r = tensor.pad %filled low[%low] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<2xi32> to tensor<?xi32>
  return %r : tensor<?xi32>
}
