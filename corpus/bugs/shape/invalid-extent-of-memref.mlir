// kind: invalid
// rule: ExtractFromShapeOfExtentTensor
// signature: tensor.extract-ExtractFromShapeOfExtentTensor-0dda
// fault: An extent of the shape of a memref becomes a tensor.dim of that memref.
// cause: ExtractFromShapeOfExtentTensor
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/186270
// source: campaign
func.func @rows(%m: memref<?x?xf32>, %i: index) -> index {
  %s = shape.shape_of %m : memref<?x?xf32> -> tensor<2xindex>
  %r = tensor.extract %s[%i] : tensor<2xindex>
  return %r : index
}
