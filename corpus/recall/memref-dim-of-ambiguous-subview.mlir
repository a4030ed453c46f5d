// kind: crash
// release: 21
// signature: memref.dim-fold-2649
// fault: With dynamic strides the wrong unit dimension counts as dropped, and `dim` reads a size operand that is not there.
// report: https://github.com/llvm/llvm-project/pull/183995
func.func @f(%m: memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>, %n: index) -> index {
  %c1 = arith.constant 1 : index
  %s = memref.subview %m[0, 0, 0] [1, %n, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>> to memref<1x?xf32, strided<[?, ?], offset: ?>>
  %d = memref.dim %s, %c1 : memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %d : index
}
