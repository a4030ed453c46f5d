// kind: miscompile
// rule: tensor.expand_shape::fold
// signature: tensor.expand_shape-fold-7365
// also: memref.expand_shape-fold-23a4 tensor.collapse_shape-fold-618b memref.collapse_shape-fold-9015
// fault: A reshape and its inverse cancel if the type has one dynamic size, but beside a static 0 the number of elements does not fix that size.
// cause: foldReshapeOp
// releases: 16? 19 21 22
// confirmed: documentation: output_shape gives the sizes, 0x5 for n = 5; mlir-opt -canonicalize returns t, which may be 0x3
// input: degenerate
// report: no report found
// source: campaign
func.func @regroup(%t: tensor<0x?xi32>, %n: index) -> tensor<0x?xi32> {
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<0x?xi32> into tensor<?xi32>
  %r = tensor.expand_shape %flat [[0, 1]] output_shape [0, %n] : tensor<?xi32> into tensor<0x?xi32>
  return %r : tensor<0x?xi32>
}
