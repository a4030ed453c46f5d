// kind: miscompile
// rule: ComposeExpandOfCollapseOp
// signature: tensor.expand_shape-ComposeExpandOfCollapseOp-5b14
// also: memref.expand_shape-ComposeExpandOfCollapseOp-836f memref.expand_shape-ComposeExpandOfCollapseOp-60d9 tensor.expand_shape-ComposeExpandOfCollapseOp-b1e5
// former: tensor.expand_shape-ComposeExpandOfCollapseOp-b1e5
// fault: An expansion of a collapse becomes one collapse by matching the types, but beside a static 0 the dynamic size need not be the product of its group.
// cause: ComposeExpandOfCollapseOp
// releases: 16? 21 22
// confirmed: documentation: output_shape gives the sizes, 0x5 for n = 5; mlir-opt -canonicalize leaves a collapse, which gives 0x6 for a t of 0x3x2
// input: degenerate
// report: no report found
// source: reading
func.func @regroup(%t: tensor<0x?x2xi32>, %n: index) -> tensor<0x?xi32> {
  %flat = tensor.collapse_shape %t [[0, 1, 2]] : tensor<0x?x2xi32> into tensor<?xi32>
  %r = tensor.expand_shape %flat [[0, 1]] output_shape [0, %n] : tensor<?xi32> into tensor<0x?xi32>
  return %r : tensor<0x?xi32>
}
