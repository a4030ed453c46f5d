// kind: invalid
// rule: arith.subi::fold
// signature: linalg.pack-verifier-255e
// also: linalg.unpack-verifier-7b99
// fault: The verifiers of pack and unpack read constant tile operands, so a sound fold of a tile size makes undefined IR invalid.
// cause: commonVerifierPackAndUnPackOp
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: https://github.com/llvm/llvm-project/pull/186271
// source: campaign
// disputed: The fold is sound; it is the verifier that looks through an operand.
func.func @tile(%t: tensor<4xi32>, %n: index, %out: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %zero = arith.subi %n, %n : index
  %r = linalg.pack %t inner_dims_pos = [0] inner_tiles = [%zero] into %out : tensor<4xi32> -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}
