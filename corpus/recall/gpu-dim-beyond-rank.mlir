// kind: crash
// release: 19
// signature: memref.dim-canonicalize-7500
// fault: The pattern for `memref.dim` reads the size at a constant index that is never compared with the rank.
// report: https://github.com/llvm/llvm-project/pull/118890
func.func @f(%n: index) -> index {
  %k = arith.constant 900000000000 : index
  %m = gpu.alloc (%n) : memref<?xi16>
  %d = memref.dim %m, %k : memref<?xi16>
  return %d : index
}
