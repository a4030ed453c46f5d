// kind: invalid
// rule: LoadOfToBuffer
// signature: memref.load-LoadOfToBuffer-bf00
// fault: A load from a ranked buffer becomes an extraction from its tensor, although that has no rank.
// cause: LoadOfToBuffer
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
// disputed: The ranks of the two types differ, and the fault may be the verifier's for accepting that.
func.func @f(%t: tensor<*xi8>) -> i8 {
  %m = bufferization.to_buffer %t : tensor<*xi8> to memref<i8>
  %r = memref.load %m[] : memref<i8>
  return %r : i8
}
