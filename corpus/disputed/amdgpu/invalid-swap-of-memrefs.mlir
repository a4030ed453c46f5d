// kind: invalid
// rule: RemoveStaticallyOobBufferLoads
// signature: amdgpu-RemoveStaticallyOobBufferLoads-cf3e
// also: amdgpu-RemoveStaticallyOobBufferLoads-dacf
// fault: An access out of bounds becomes a zero of its type, though the type may have none.
// cause: the verifier of amdgpu.raw_buffer_atomic_cmpswap
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
// disputed: The fault is the verifier's, which should accept only scalars and vectors as the value.
func.func @swap_memrefs(%m: memref<1xi32>) -> memref<1xi32> {
  %one = arith.constant 1 : i32
  %r = amdgpu.raw_buffer_atomic_cmpswap %m, %m -> %m[%one] : memref<1xi32> -> memref<1xi32>, i32
  return %r : memref<1xi32>
}
