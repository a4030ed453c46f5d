// kind: crash
// rule: affine.load::fold
// signature: affine.load-fold-f23d
// fault: A load from a constant global is folded without a check of its indices.
// cause: AffineLoadOp::fold
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: https://github.com/llvm/llvm-project/issues/223949
// source: campaign
memref.global "private" constant @table : memref<3xi32> = dense<[1, 2, 3]>
func.func @f() -> i32 {
  %m = memref.get_global @table : memref<3xi32>
  %r = affine.load %m[1000000000000] : memref<3xi32>
  return %r : i32
}
