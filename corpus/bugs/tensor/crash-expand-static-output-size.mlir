// kind: crash
// rule: ConvertToStaticExpandShape
// signature: tensor.expand_shape-ConvertToStaticExpandShape-4164
// also: tensor.expand_shape-ConvertToStaticExpandShape-554d
// fault: The output_shape operands are counted by the result's type, so a static entry for a dynamic dimension, which another pattern builds here, makes it read past the last.
// cause: ConvertToStaticExpandShape
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/180705
// source: campaign
func.func @split(%t: tensor<3x?xi32>, %rows: index, %n: index) -> tensor<?x?x?xi32> {
  %two = arith.constant 2 : index
  %loose = tensor.cast %t : tensor<3x?xi32> to tensor<?x?xi32>
  %fine = tensor.expand_shape %loose [[0], [1, 2, 3]] output_shape [%rows, %two, 3, %n] : tensor<?x?xi32> into tensor<?x?x3x?xi32>
  %r = tensor.collapse_shape %fine [[0], [1, 2], [3]] : tensor<?x?x3x?xi32> into tensor<?x?x?xi32>
  return %r : tensor<?x?x?xi32>
}
