// kind: crash
// rule: ValueBoundsOpInterface
// signature: tensor.dim-ValueBoundsOpInterface-b3b0
// also: memref.dim-ValueBoundsOpInterface-e4f4 scf.for-loop_invariant_subset_hoisting-b740
// fault: A negative dimension is used without a check. memref.dim shares this.
// cause: the value bounds of tensor.dim
// confirmed: mlir-opt -affine-simplify-min-max crashes on an affine.min of the result
// input: degenerate
// report: no report found
// flaky: It reads beside the shape.
// source: campaign
func.func @f(%t: tensor<1xi8>) {
  %i = arith.constant -1 : index
  %0 = tensor.dim %t, %i : tensor<1xi8>
  return
}
