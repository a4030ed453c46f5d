// kind: invalid
// rule: MaskedLoadFolder
// signature: vector.maskedload-MaskedLoadFolder-19c4
// also: vector.maskedstore-MaskedStoreFolder-b9f0 vector.expandload-ExpandLoadFolder-cf22 vector.compressstore-CompressStoreFolder-878e vector.maskedstore-MaskedStoreFolder-4762 vector.maskedload-MaskedLoadFolder-8e89
// fault: An access with an all-true mask becomes a plain load or store, which unlike it needs a last stride of one.
// cause: MaskedLoadFolder, MaskedStoreFolder, ExpandLoadFolder and CompressStoreFolder
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: https://github.com/llvm/llvm-project/pull/216485
// source: campaign
// disputed: The input is malformed, and upstream's fix is to reject it in the verifier.
func.func @load_all(%m: memref<8xi32, strided<[?]>>, %i: index, %other: vector<2xi32>) -> vector<2xi32> {
  %on = arith.constant dense<true> : vector<2xi1>
  %r = vector.maskedload %m[%i], %on, %other : memref<8xi32, strided<[?]>>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  return %r : vector<2xi32>
}
