// kind: miscompile
// pipeline: fold-memref-alias-ops
// rule: fold-memref-alias-ops
// signature: vector.load-fold_memref_alias_ops-d397
// also: vector.store-fold_memref_alias_ops-04aa vector.maskedload-fold_memref_alias_ops-8874 vector.maskedload-fold_memref_alias_ops-e354 vector.maskedstore-fold_memref_alias_ops-d905 vector.maskedload-fold_memref_alias_ops-82ef vector.maskedstore-fold_memref_alias_ops-9f3e vector.store-fold_memref_alias_ops-7659
// pattern: LoadOpOfSubViewOpFolder
// op: vector.load
// former: vector.load-fold_memref_alias_ops-8a29
// fault: A 2-D load from every second row is moved to the source without the stride; for m[i][j] = 10i + j the result is [[0, 1], [20, 21]] and becomes [[0, 1], [10, 11]].
// cause: preconditionsFoldSubViewOp, which checks nothing for vector loads and stores
// releases: 19 21 22
// confirmed: mlir-runner on both sides, with the load written as a transfer_read, since a 2-D load is not lowered
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<3x2xi32>) -> vector<2x2xi32> {
  %c0 = arith.constant 0 : index
  %s = memref.subview %m[0, 0] [2, 2] [2, 1] : memref<3x2xi32> to memref<2x2xi32, strided<[4, 1]>>
  %r = vector.load %s[%c0, %c0] : memref<2x2xi32, strided<[4, 1]>>, vector<2x2xi32>
  return %r : vector<2x2xi32>
}
