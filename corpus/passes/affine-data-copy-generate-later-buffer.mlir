// kind: invalid
// pipeline: func.func(affine-data-copy-generate{generate-dma=false fast-mem-space=0})
// rule: affine-data-copy-generate
// signature: affine.load-affine_data_copy_generate-8987
// also: affine.load-affine_data_copy_generate-7ca3 affine.load-affine_data_copy_generate-02a7 affine.load-affine_data_copy_generate-4534
// op: affine.load
// fault: The copy of a buffer is placed at the first access of the block, before the buffer is defined.
// cause: findHighestBlockForPlacement
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/216630
// source: campaign
func.func @f(%m: memref<2xi32>) -> i32 {
  %x = affine.load %m[0] : memref<2xi32>
  %t = memref.alloca() : memref<2xi32>
  affine.store %x, %t[0] : memref<2xi32>
  %r = affine.load %t[0] : memref<2xi32>
  return %r : i32
}
