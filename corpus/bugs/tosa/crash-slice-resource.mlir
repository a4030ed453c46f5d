// kind: crash
// rule: tosa.slice::fold
// signature: tosa.slice-fold-5630
// fault: A slice of a constant reads its elements, which a `dense_resource` does not allow.
// cause: tosa::SliceOp::fold
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize crashes
// report: no report found
// source: campaign
func.func @slice_resource() -> tensor<1xi32> {
  %a = arith.constant dense_resource<data> : tensor<2xi32>
  %start = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %a, %start, %size : (tensor<2xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}
