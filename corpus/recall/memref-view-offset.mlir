// kind: miscompile
// release: 21
// signature: memref.view-fold-078a
// fault: A view of its source's type is replaced by the source, whatever its offset.
// report: https://github.com/llvm/llvm-project/pull/173237
func.func @f(%m: memref<8xi8>, %o: index, %i: index) -> i8 {
  %v = memref.view %m[%o][] : memref<8xi8> to memref<8xi8>
  %x = memref.load %v[%i] : memref<8xi8>
  return %x : i8
}
