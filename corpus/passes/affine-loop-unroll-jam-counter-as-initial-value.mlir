// kind: invalid
// pipeline: func.func(affine-loop-unroll-jam{unroll-jam-factor=3})
// rule: affine-loop-unroll-jam
// signature: affine.for-affine_loop_unroll_jam-3225
// op: affine.for
// fault: An inner loop that starts from the outer counter gets the shifted counter of each copy, which is only computed after it.
// cause: loopUnrollJamByFactor
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%arg0: memref<index>, %arg1: index) {
  affine.for %arg2 = 0 to %arg1 {
    %0 = affine.for %arg3 = 0 to 0 iter_args(%arg4 = %arg2) -> (index) {
      affine.yield %arg4 : index
    }
    memref.store %0, %arg0[] : memref<index>
  }
  return
}
