// kind: invalid
// pipeline: fold-memref-alias-ops
// rule: fold-memref-alias-ops
// signature: memref.subview-fold_memref_alias_ops-1f4c
// pattern: SubViewOfSubViewFolder
// op: memref.subview
// fault: Two subviews become one whose offset has folded to a number, but whose type still has a dynamic offset.
// cause: SubViewOfSubViewFolder
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<4xi8>) -> memref<1xi8, strided<[1], offset: ?>> {
  %c1 = arith.constant 1 : index
  %a = memref.subview %m[%c1] [3] [1] : memref<4xi8> to memref<3xi8, strided<[1], offset: ?>>
  %b = memref.subview %a[1] [1] [1] : memref<3xi8, strided<[1], offset: ?>> to memref<1xi8, strided<[1], offset: ?>>
  return %b : memref<1xi8, strided<[1], offset: ?>>
}
