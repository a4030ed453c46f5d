// kind: invalid
// pipeline: affine-fold-memref-alias-ops
// rule: affine-fold-memref-alias-ops
// signature: affine.load-affine_fold_memref_alias_ops-3df3
// also: affine.store-affine_fold_memref_alias_ops-8e22 affine.store-affine_fold_memref_alias_ops-f880
// pattern: AffineLoadOpOfSubViewOpFolder
// op: affine.load
// fault: The offset of a subview becomes a subscript of an affine access, although it is neither a dimension nor a symbol.
// cause: AffineLoadOpOfSubViewOpFolder
// releases: 16? 19? 21? 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<8xi32>, %p: memref<2xindex>) {
  affine.for %i = 0 to 2 {
    %o = affine.load %p[%i] : memref<2xindex>
    %s = memref.subview %m[%o] [2] [1] : memref<8xi32> to memref<2xi32, strided<[1], offset: ?>>
    %v = affine.load %s[0] : memref<2xi32, strided<[1], offset: ?>>
    affine.store %v, %m[%i] : memref<8xi32>
  }
  return
}
