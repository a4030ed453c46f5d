// kind: crash
// rule: tosa.slice::fold
// signature: tosa.slice-fold-2d76
// also: tosa.slice-fold-5630
// fault: A constant input of a slice is taken to have elements that can be read, but it may be poison or a `dense_resource`.
// cause: tosa::SliceOp::fold
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: https://github.com/llvm/llvm-project/pull/187339
// source: campaign
func.func @slice_poison() -> tensor<1xi32> {
  %p = ub.poison : tensor<2xi32>
  %start = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %p, %start, %size : (tensor<2xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}
