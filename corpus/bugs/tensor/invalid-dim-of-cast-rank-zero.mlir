// kind: invalid
// rule: DimOfCastOp
// signature: tensor.dim-DimOfCastOp-a8ab
// also: memref.dim-DimOfCastOp-119c
// fault: A dim of an unranked cast is moved to a source of rank 0, which dim does not accept.
// cause: DimOfCastOp
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @size(%t: tensor<i32>, %i: index) -> index {
  %any = tensor.cast %t : tensor<i32> to tensor<*xi32>
  %r = tensor.dim %any, %i : tensor<*xi32>
  return %r : index
}
