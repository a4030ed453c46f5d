// kind: crash
// rule: tensor.expand_shape::fold
// signature: tensor.expand_shape-fold-a952
// also: tensor.collapse_shape-fold-eeac tensor.extract_slice-fold-441e tensor.gather-fold-5d4e tensor.reshape-fold-b0e7
// fault: A constant of strings is reshaped or sliced as if it held numbers.
// cause: DenseElementsAttr::reshape and resizeSplat, in the folders of the reshapes, extract_slice and gather
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @names() -> tensor<1x2x!emitc.opaque<"name">> {
  %c = arith.constant dense<["a", "b"]> : tensor<2x!emitc.opaque<"name">>
  %r = tensor.expand_shape %c [[0, 1]] output_shape [1, 2] : tensor<2x!emitc.opaque<"name">> into tensor<1x2x!emitc.opaque<"name">>
  return %r : tensor<1x2x!emitc.opaque<"name">>
}
