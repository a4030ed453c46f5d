// kind: miscompile
// pipeline: fold-memref-alias-ops
// rule: fold-memref-alias-ops
// signature: vector.transfer_read-fold_memref_alias_ops-4f68
// pattern: LoadOpOfExpandShapeOpFolder
// op: vector.transfer_read
// fault: A read past the end of a row of an expanded view is moved to the source, where it reads the next row; for m[i] = i and a padding of -1 the result is [0, 1, -1, -1] and becomes [0, 1, 2, 3].
// cause: LoadOpOfExpandShapeOpFolder, for vector.transfer_read
// releases: 16? 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%t: memref<8xi32>, %pad: i32) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %e = memref.expand_shape %t [[0, 1]] output_shape [4, 2] : memref<8xi32> into memref<4x2xi32>
  %r = vector.transfer_read %e[%c0, %c0], %pad : memref<4x2xi32>, vector<4xi32>
  return %r : vector<4xi32>
}
