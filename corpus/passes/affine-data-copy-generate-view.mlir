// kind: miscompile
// pipeline: func.func(affine-data-copy-generate{generate-dma=false fast-mem-space=0})
// rule: affine-data-copy-generate
// signature: affine.store-affine_data_copy_generate-3100
// also: affine.store-affine_data_copy_generate-c023 affine.load-affine_data_copy_generate-90b3 affine.store-affine_data_copy_generate-c61c
// op: affine.store
// fault: A buffer and a cast of it each get their own copy; for m = [1] and x = 9 the result is 9 and becomes 1.
// cause: affineDataCopyGenerate, which takes two values for two buffers
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<1xi32>, %x: i32) -> i32 {
  %view = memref.cast %m : memref<1xi32> to memref<?xi32>
  affine.store %x, %view[0] : memref<?xi32>
  %r = affine.load %m[0] : memref<1xi32>
  return %r : i32
}
