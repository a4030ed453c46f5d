// kind: invalid
// pipeline: func.func(affine-loop-coalescing)
// rule: affine-loop-coalescing
// signature: scf.for-affine_loop_coalescing-1a72
// op: scf.for
// fault: The trip count 0 of an scf.for becomes a static basis of affine.delinearize_index, which forbids it.
// cause: delinearizeInductionVariable
// releases: 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<index>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c0 to %c2 step %c1 {
    scf.for %j = %c0 to %c0 step %c1 {
      memref.store %j, %m[] : memref<index>
    }
  }
  return
}
