// kind: miscompile
// pipeline: expand-strided-metadata
// rule: expand-strided-metadata
// signature: memref.collapse_shape-expand_strided_metadata-346f
// also: memref.extract_strided_metadata-expand_strided_metadata-7517
// pattern: ReshapeFolder
// op: memref.collapse_shape
// fault: A dynamic size that is 1 at run time gives its stride to the collapsed group.
// cause: ReshapeFolder<mlir::memref::CollapseShapeOp, &getCollapsedSize(mlir::memref::CollapseShapeOp, mlir::OpBuilder&, llvm::ArrayRef<mlir::OpFoldResult>, unsigned int), &getCollapsedStride(mlir::memref::CollapseShapeOp, mlir::OpBuilder&, llvm::ArrayRef<mlir::OpFoldResult>, llvm::ArrayRef<mlir::OpFoldResult>, unsigned int)>::matchAndRewrite
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/61158
// source: campaign
// disputed: Upstream chose this on purpose, and doubts that such a group is contiguous.
func.func @f(%arg0: memref<2x?xi1, strided<[?, ?], offset: ?>>) -> memref<?xi1, strided<[?], offset: ?>> {
  %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<2x?xi1, strided<[?, ?], offset: ?>> into memref<?xi1, strided<[?], offset: ?>>
  return %collapse_shape : memref<?xi1, strided<[?], offset: ?>>
}
