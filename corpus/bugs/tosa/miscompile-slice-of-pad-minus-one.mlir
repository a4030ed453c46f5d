// kind: miscompile
// rule: PadSliceOptimization
// signature: tosa.slice-PadSliceOptimization-c2fc
// fault: A size of -1, which reaches to the end, is taken as a number, so the last padding is dropped.
// cause: PadSliceOptimization
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize gives a shorter slice
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: tensor<2xi8>, %v: tensor<1xi8>) -> tensor<?xi8> {
  %p = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a = tosa.pad %x, %p, %v : (tensor<2xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<3xi8>
  %start = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %a, %start, %size : (tensor<3xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi8>
  return %r : tensor<?xi8>
}
