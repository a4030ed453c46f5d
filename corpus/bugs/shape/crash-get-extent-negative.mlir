// kind: crash
// rule: shape.get_extent::fold
// signature: shape.get_extent-fold-882a
// also: shape.get_extent-fold-1774 shape.get_extent-fold-5c96
// fault: A negative position is used to index the extents of a constant shape.
// cause: GetExtentOp::fold
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: no report found
// source: campaign
func.func @f() -> index {
  %s = shape.const_shape [5, 3] : tensor<2xindex>
  %i = arith.constant -1000000000000 : index
  %r = shape.get_extent %s, %i : tensor<2xindex>, index -> index
  return %r : index
}
