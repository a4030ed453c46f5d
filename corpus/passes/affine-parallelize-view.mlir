// kind: miscompile
// pipeline: func.func(affine-parallelize)
// rule: affine-parallelize
// signature: affine.for-affine_parallelize-3d2d
// shares: affine-parallelize-else-branch.mlir
// op: affine.for
// fault: A buffer and a cast of it are taken to have no dependence, so a loop that carries one is made parallel.
// cause: checkMemrefAccessDependence, which takes two values for two buffers
// releases: 16 19 21 22
// confirmed: documentation: the iterations of affine.parallel may run in any order, and mlir-opt builds one whose iteration 1 reads what iteration 0 writes
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<3xi32>) {
  %view = memref.cast %m : memref<3xi32> to memref<?xi32>
  affine.for %i = 0 to 2 {
    %e = affine.load %m[%i] : memref<3xi32>
    affine.store %e, %view[%i + 1] : memref<?xi32>
  }
  return
}
