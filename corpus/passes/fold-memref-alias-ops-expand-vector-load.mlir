// kind: miscompile
// pipeline: fold-memref-alias-ops
// rule: fold-memref-alias-ops
// signature: vector.load-fold_memref_alias_ops-fea3
// also: vector.load-fold_memref_alias_ops-b7e8 vector.store-fold_memref_alias_ops-b5d6 vector.store-fold_memref_alias_ops-bfb0 vector.store-fold_memref_alias_ops-e93b vector.load-fold_memref_alias_ops-441d vector.store-fold_memref_alias_ops-0955 vector.load-fold_memref_alias_ops-63d7 vector.maskedload-fold_memref_alias_ops-40b8
// pattern: LoadOpOfExpandShapeOpFolder
// op: vector.load
// former: vector.load-fold_memref_alias_ops-b8ea
// fault: A 2-D load from an expanded view is moved to the source, where its rows lie elsewhere; for m[i][j] = 10i + j the result is [[0, 1], [2, 3]] and becomes [[0, 1], [10, 11]].
// cause: LoadOpOfExpandShapeOpFolder and StoreOpOfExpandShapeOpFolder
// releases: 16? 19 21 22
// confirmed: mlir-runner on both sides, with the load written as a transfer_read, since a 2-D load is not lowered
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/177016
// source: report
func.func @f(%m: memref<2x4xi32>) -> vector<2x2xi32> {
  %c0 = arith.constant 0 : index
  %e = memref.expand_shape %m [[0], [1, 2]] output_shape [2, 2, 2] : memref<2x4xi32> into memref<2x2x2xi32>
  %r = vector.load %e[%c0, %c0, %c0] : memref<2x2x2xi32>, vector<2x2xi32>
  return %r : vector<2x2xi32>
}
