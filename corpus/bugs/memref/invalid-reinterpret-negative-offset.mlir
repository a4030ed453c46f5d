// kind: invalid
// rule: ReinterpretCastOpConstantFolder
// signature: memref.reinterpret_cast-ReinterpretCastOpConstantFolder-0c2a
// also: memref.reinterpret_cast-ReinterpretCastOpConstantFolder-2ba2
// fault: A negative constant offset is moved into the static offsets.
// cause: ReinterpretCastOpConstantFolder
// releases: 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: https://github.com/llvm/llvm-project/pull/189237
// source: campaign
func.func @relabel(%m: memref<10xi32>) -> memref<3xi32, strided<[1], offset: ?>> {
  %o = arith.constant -2 : index
  %r = memref.reinterpret_cast %m to offset: [%o], sizes: [3], strides: [1] : memref<10xi32> to memref<3xi32, strided<[1], offset: ?>>
  return %r : memref<3xi32, strided<[1], offset: ?>>
}
