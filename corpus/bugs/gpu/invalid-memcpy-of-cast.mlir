// kind: invalid
// rule: gpu.memcpy::fold
// signature: gpu.memcpy-fold-a399
// fault: Absorbing a cast brings out sizes that differ, which the verifier rejects.
// cause: gpu::MemcpyOp::fold
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @memcpy_of_cast(%to: memref<2xi8>, %from: memref<1xi8>) {
  %loose = memref.cast %to : memref<2xi8> to memref<?xi8>
  gpu.memcpy %loose, %from : memref<?xi8>, memref<1xi8>
  return
}
