// kind: crash
// rule: ValueBoundsOpInterface
// signature: memref.subview-ValueBoundsOpInterface-d0db
// fault: Working out which dimensions a subview with a stride of 0 drops crashes.
// cause: memref::SubViewOp::getDroppedDims
// confirmed: mlir-opt -affine-simplify-min-max aborts on an affine.min of its size
// input: degenerate
// report: no report found
// flaky: It reads memory that was never written.
// source: campaign
func.func @f(%m: memref<?x?x?xi8>, %i: index) {
  %0 = memref.subview %m[%i, %i, 0] [1, 1, %i] [1, 0, 1] : memref<?x?x?xi8> to memref<1x?xi8, strided<[0, 1], offset: ?>>
  return
}
