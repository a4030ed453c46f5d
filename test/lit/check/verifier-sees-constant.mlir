// REQUIRES: mlir-22.1.8
// Merging blocks is sound. That the verifier then sees a tile of zero is its own
// affair, whichever rule brought the constant there.

// RUN: foldfuzz check %s | FileCheck %s --implicit-check-not='(definite)'
// CHECK: invalid (disputed)
// CHECK: signature: linalg.unpack-verifier-

func.func @f(%packed: tensor<?x?xi8>, %out: tensor<?xi8>) -> tensor<?xi8> {
  %zero = arith.constant 0 : index
  cf.br ^next(%zero : index)
^next(%tile: index):
  %r = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [%tile] into %out : tensor<?x?xi8> -> tensor<?xi8>
  return %r : tensor<?xi8>
}
