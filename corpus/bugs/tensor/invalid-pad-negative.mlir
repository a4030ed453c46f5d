// kind: invalid
// rule: FoldStaticPadding
// signature: tensor.pad-FoldStaticPadding-e62f
// also: tensor.pad-FoldStaticPadding-ade9 tensor.pad-FoldStaticPadding-f3e3 tensor.pad-printer-d78e tensor.pad-FoldStaticPadding-3412 tensor.pad-FoldStaticPadding-0fd2
// former: tensor.pad-FoldStaticPadding-0fd2
// fault: A constant padding is made static unchecked, so the result gets a negative size, a size that contradicts its type, or a dynamic slot with no operand.
// cause: FoldStaticPadding
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize prints tensor<-5xi8>, which does not parse
// input: degenerate
// report: no report found
// source: campaign
func.func @shrink(%t: tensor<4xi8>, %v: i8) -> tensor<?xi8> {
  %low = arith.constant -9 : index
  %r = tensor.pad %t low[%low] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i8
  } : tensor<4xi8> to tensor<?xi8>
  return %r : tensor<?xi8>
}
