// kind: miscompile
// pipeline: func.func(affine-data-copy-generate{generate-dma=false fast-mem-space=0})
// rule: affine-data-copy-generate
// signature: affine.for-affine_data_copy_generate-b014
// also: affine.store-affine_data_copy_generate-491f
// op: affine.for
// fault: The copy covers accesses that never run, and is not cut to the size of the buffer; it reads and writes element 2 of buffers of two.
// cause: affineDataCopyGenerate, which computes regions without the bounds of the memref
// releases: 16 19 21 22
// confirmed: documentation: an index out of bounds is undefined, and mlir-opt builds an unguarded copy of three elements
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<2xi32>, %x: i32) -> i32 {
  %c2 = arith.constant 2 : index
  %r = affine.for %i = 0 to 3 iter_args(%a = %x) -> i32 {
    %inside = arith.cmpi ult, %i, %c2 : index
    %b = scf.if %inside -> i32 {
      %e = affine.load %m[%i] : memref<2xi32>
      scf.yield %e : i32
    } else {
      scf.yield %a : i32
    }
    affine.yield %b : i32
  }
  return %r : i32
}
