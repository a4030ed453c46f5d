// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in ConvertToStaticExpandShape on

// kind: encoding
// reproduces: 22
// fault: Making expand_shape static strips the encoding from both its source and its result.
// cause: ConvertToStaticExpandShape
// upstream: https://github.com/llvm/llvm-project/pull/207241
func.func @unflatten(%t: tensor<12xf32, "packed">) -> tensor<?x?xf32, "packed"> {
  %a = arith.constant 3 : index
  %b = arith.constant 4 : index
  %w = tensor.cast %t : tensor<12xf32, "packed"> to tensor<?xf32, "packed">
  %r = tensor.expand_shape %w [[0, 1]] output_shape [%a, %b] : tensor<?xf32, "packed"> into tensor<?x?xf32, "packed">
  return %r : tensor<?x?xf32, "packed">
}
