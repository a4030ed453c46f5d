// kind: crash
// rule: ReplaceStaticShapeDims
// signature: bufferization.alloc_tensor-ReplaceStaticShapeDims-acd0
// fault: An alloc_tensor may have no rank, but its type is read as a ranked one.
// cause: ReplaceStaticShapeDims
// releases: 16 19? 21? 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @f() -> tensor<*xi8> {
  %r = bufferization.alloc_tensor() : tensor<*xi8>
  return %r : tensor<*xi8>
}
