// kind: miscompile
// release: 19
// signature: none
// fault: A structured op on tensors is erased once its result is unused, although its body stores to memory.
// report: https://github.com/llvm/llvm-project/pull/114045
func.func @f(%t: tensor<1xi8>, %d: tensor<1xi8>, %m: memref<i8>) -> i8 {
  %r = linalg.map ins(%t : tensor<1xi8>) outs(%d : tensor<1xi8>) (%x: i8) {
    memref.store %x, %m[] : memref<i8>
    linalg.yield %x : i8
  }
  %y = memref.load %m[] : memref<i8>
  return %y : i8
}
