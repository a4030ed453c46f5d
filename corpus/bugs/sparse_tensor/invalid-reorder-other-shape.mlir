// kind: invalid
// rule: sparse_tensor.reorder_coo::fold
// signature: sparse_tensor.reorder_coo-fold-cde6
// fault: The op folds to its input if their encodings are equal, though one may have a dynamic size.
// cause: sparse_tensor::ReorderCOOOp::fold
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @reorder(%x: tensor<2x3xf32, #coo>) -> tensor<?x3xf32, #coo> {
  %r = sparse_tensor.reorder_coo quick_sort %x : tensor<2x3xf32, #coo> to tensor<?x3xf32, #coo>
  return %r : tensor<?x3xf32, #coo>
}
