// kind: invalid
// rule: tosa.concat::fold
// signature: tosa.concat-fold-9b9d
// also: tosa.reshape-fold-1709 tosa.transpose-ConsolidateTransposeOptimization-9fcf tosa.clamp-ClampClampOptimization-6a34 tosa.select-pattern_0-9a77 tosa.concat-fold-d8f8 tosa-FoldPadToTensorOp-737e
// fault: Joining two ops brings out a mismatch of sizes that a dynamic type between them had hidden from the verifier.
// cause: tosa::ConcatOp::fold, and other rules that look through a dynamic type
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
// disputed: The sizes of the input disagree at run time, so it was wrong before the step.
func.func @join(%x: tensor<2xi32>) -> tensor<2xi32> {
  %a = tosa.concat %x, %x {axis = 0 : i32} : (tensor<2xi32>, tensor<2xi32>) -> tensor<?xi32>
  %r = tosa.concat %a, %x {axis = 0 : i32} : (tensor<?xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
