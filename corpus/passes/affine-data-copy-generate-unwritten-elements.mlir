// kind: miscompile
// pipeline: func.func(affine-data-copy-generate{generate-dma=false fast-mem-space=0})
// rule: affine-data-copy-generate
// signature: affine.store-affine_data_copy_generate-1558
// also: affine.store-affine_data_copy_generate-0091 affine.store-affine_data_copy_generate-6347 affine.store-affine_data_copy_generate-5994 affine.store-affine_data_copy_generate-7cb9
// op: affine.store
// fault: The whole box around the stores is copied out, though it was never copied in; for m = [1, 2, 3] and x = 9 the middle element is 2 and becomes uninitialized.
// cause: affineDataCopyGenerate, which takes a write region for fully written
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<3xi32>, %x: i32) {
  affine.for %i = 0 to 2 {
    affine.store %x, %m[%i * 2] : memref<3xi32>
  }
  return
}
