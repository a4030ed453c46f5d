// kind: miscompile
// release: 22
// signature: none
// fault: A loop with a step of 0 is taken to run no times, and is erased with its stores.
// report: https://github.com/llvm/llvm-project/pull/177329
func.func @f(%m: memref<i8>, %x: i8) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c3 step %c0 {
    memref.store %x, %m[] : memref<i8>
  }
  return
}
