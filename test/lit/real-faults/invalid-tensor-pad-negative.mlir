// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in FoldStaticPadding on

// kind: invalid
// reproduces: 22
// fault: A negative constant padding is written into the result type; the verifier passes and the printed IR does not parse.
// cause: FoldStaticPadding
func.func @shrink(%t: tensor<4xi8>, %v: i8) -> tensor<?xi8> {
  %low = arith.constant -9 : index
  %r = tensor.pad %t low[%low] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : i8
  } : tensor<4xi8> to tensor<?xi8>
  return %r : tensor<?xi8>
}
