// kind: miscompile
// pipeline: func.func(affine-parallelize)
// rule: affine-parallelize
// signature: affine.for-affine_parallelize-3d2d
// op: affine.for
// fault: An access in an else branch is analysed under the condition of the then branch, so a loop that carries a dependence is made parallel.
// cause: getIndexSet and addAffineIfOpDomain
// releases: 16 19 21 22
// confirmed: documentation: the iterations of affine.parallel may run in any order, and mlir-opt builds one whose iteration 2 reads what iteration 1 writes
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<4xi32>) {
  affine.for %i = 0 to 3 {
    affine.if affine_set<(d0) : (d0 == 0)>(%i) {
    } else {
      %e = affine.load %m[%i] : memref<4xi32>
      affine.store %e, %m[%i + 1] : memref<4xi32>
    }
  }
  return
}
