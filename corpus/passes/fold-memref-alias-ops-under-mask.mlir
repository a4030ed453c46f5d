// kind: invalid
// pipeline: fold-memref-alias-ops
// rule: fold-memref-alias-ops
// signature: vector.transfer_read-fold_memref_alias_ops-c5f5
// also: vector.transfer_read-fold_memref_alias_ops-8bba vector.transfer_write-fold_memref_alias_ops-9f61 vector.transfer_write-fold_memref_alias_ops-bba5
// pattern: LoadOpOfSubViewOpFolder
// op: vector.transfer_read
// fault: The new indices of a masked transfer are computed inside its vector.mask, which may hold only one op.
// cause: LoadOpOfSubViewOpFolder and its siblings
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%t: memref<4xi32>, %m: vector<2xi1>, %i: index, %pad: i32) -> vector<2xi32> {
  %s = memref.subview %t[1] [3] [1] : memref<4xi32> to memref<3xi32, strided<[1], offset: 1>>
  %r = vector.mask %m { vector.transfer_read %s[%i], %pad {in_bounds = [true]} : memref<3xi32, strided<[1], offset: 1>>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return %r : vector<2xi32>
}
