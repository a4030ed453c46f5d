// kind: invalid
// rule: PadSliceOptimization
// signature: tosa.slice-PadSliceOptimization-b834
// fault: The end of the slice overflows, and so passes for being in bounds.
// cause: PadSliceOptimization
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize prints IR that does not parse
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%x: tensor<3xi8>, %v: tensor<1xi8>) -> tensor<?xi8> {
  %p = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a = tosa.pad %x, %p, %v : (tensor<3xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<4xi8>
  %start = tosa.const_shape {values = dense<[9223372036854775807]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %a, %start, %size : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi8>
  return %r : tensor<?xi8>
}
