// kind: crash
// rule: tensor.collapse_shape::fold
// signature: tensor.collapse_shape-fold-eeac
// also: driver-72bd
// fault: A collapse to rank 0 verifies with any source shape, so a constant of no elements is reshaped to one element.
// cause: foldReshapeOp, through a gap in verifyReshapeLikeTypes
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize crashes while it prints the result
// report: https://github.com/llvm/llvm-project/issues/179439
// source: report
// disputed: The input is malformed, and the fault is the verifier's for accepting it.
func.func @squeeze() -> tensor<i8> {
  %none = arith.constant dense<> : tensor<0xi8>
  %r = tensor.collapse_shape %none [] : tensor<0xi8> into tensor<i8>
  return %r : tensor<i8>
}
