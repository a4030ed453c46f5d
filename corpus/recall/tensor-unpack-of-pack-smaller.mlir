// kind: invalid
// release: 19
// signature: tensor.unpack-canonicalize-3a9a
// fault: An unpack of a pack is replaced by the source, although it yields a smaller tensor.
// report: https://github.com/llvm/llvm-project/pull/106094
func.func @f(%t: tensor<8xf32>, %d: tensor<2x4xf32>, %e: tensor<5xf32>) -> tensor<5xf32> {
  %a = tensor.pack %t inner_dims_pos = [0] inner_tiles = [4] into %d : tensor<8xf32> -> tensor<2x4xf32>
  %b = tensor.unpack %a inner_dims_pos = [0] inner_tiles = [4] into %e : tensor<2x4xf32> -> tensor<5xf32>
  return %b : tensor<5xf32>
}
