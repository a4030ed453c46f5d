// kind: miscompile
// rule: tosa.reduce_sum::fold
// signature: tosa.reduce_sum-fold-bb2b
// fault: A sum of one element is replaced by that element, which keeps the sign of a negative zero.
// cause: tosa::ReduceSumOp::fold
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize returns the argument
// report: no report found
// source: campaign
// disputed: It shows only with --lower-with: tosa-to-linalg starts the sum from +0.0.
func.func @sum_of_one(%x: tensor<1xf32>) -> tensor<1xf32> {
  %r = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}
