// kind: encoding
// rule: ReplaceStaticShapeDims
// signature: bufferization.alloc_tensor-ReplaceStaticShapeDims-941e
// fault: Making a size static rebuilds alloc_tensor without its memory_space attribute.
// cause: ReplaceStaticShapeDims
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize prints alloc_tensor() with no attribute
// input: ordinary
// report: no report found
// source: campaign
func.func @scratch() -> tensor<?xi32> {
  %n = arith.constant 4 : index
  %r = bufferization.alloc_tensor(%n) {memory_space = 3 : i64} : tensor<?xi32>
  return %r : tensor<?xi32>
}
