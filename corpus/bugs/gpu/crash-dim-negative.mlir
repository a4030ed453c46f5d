// kind: crash
// rule: SimplifyDimOfAllocOp
// signature: memref.dim-SimplifyDimOfAllocOp-1b4c
// fault: The index of a `memref.dim` is compared with the rank, but may be negative.
// cause: SimplifyDimOfAllocOp
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: https://github.com/llvm/llvm-project/issues/205073
// source: campaign
func.func @dim_negative(%n: index) -> index {
  %i = arith.constant -1000000000000 : index
  %buffer = gpu.alloc (%n) : memref<?xi8>
  %size = memref.dim %buffer, %i : memref<?xi8>
  return %size : index
}
