// kind: invalid
// rule: ReinterpretCastOpConstantFolder
// signature: memref.reinterpret_cast-ReinterpretCastOpConstantFolder-0c2a
// also: memref.reinterpret_cast-ReinterpretCastOpConstantFolder-2ba2
// fault: A negative constant size or offset is made static, which the verifier rejects.
// cause: ReinterpretCastOpConstantFolder
// releases: 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: https://github.com/llvm/llvm-project/pull/189237
// source: campaign
func.func @relabel(%m: memref<10xi32>) -> memref<?xi32, strided<[1]>> {
  %n = arith.constant -4 : index
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [%n], strides: [1] : memref<10xi32> to memref<?xi32, strided<[1]>>
  return %r : memref<?xi32, strided<[1]>>
}
