// kind: miscompile
// pipeline: func.func(affine-data-copy-generate{generate-dma=false fast-mem-space=0})
// rule: affine-data-copy-generate
// signature: memref.load-affine_data_copy_generate-78a7
// also: affine.store-affine_data_copy_generate-6387 affine.vector_store-affine_data_copy_generate-076e affine.vector_store-affine_data_copy_generate-b153 func.call-affine_data_copy_generate-439a memref.copy-affine_data_copy_generate-c83c memref.store-affine_data_copy_generate-a3b6 affine.store-affine_data_copy_generate-67bc vector.load-affine_data_copy_generate-b6e4 affine.store-affine_data_copy_generate-d23f vector.store-affine_data_copy_generate-69e3
// op: memref.load
// former: memref.load-affine_data_copy_generate-70df
// fault: A plain load beside the affine stores makes the pass copy out a buffer that was never filled; for x = 6 the buffer is [6, 6] and becomes uninitialized.
// cause: affineDataCopyGenerate, which looks only at affine.load and affine.store and goes on beside any other user
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/217538
// source: report
func.func @f(%m: memref<2xi32>, %x: i32) {
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to 2 {
    affine.store %x, %m[%i] : memref<2xi32>
    %seen = memref.load %m[%c1] : memref<2xi32>
  }
  return
}
