// kind: crash
// rule: tosa.slice::fold
// signature: tosa.slice-fold-dc1b
// fault: One element of a constant is read, with no check that it is in bounds.
// cause: tosa::SliceOp::fold
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: no report found
// source: campaign
func.func @f() -> tensor<1xi8> {
  %a = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %start = tosa.const_shape {values = dense<[140737488355328]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %a, %start, %size : (tensor<2xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi8>
  return %r : tensor<1xi8>
}
