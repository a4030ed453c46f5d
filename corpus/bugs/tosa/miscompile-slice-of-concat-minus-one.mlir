// kind: miscompile
// rule: ConcatSliceOptimization
// signature: tosa.slice-ConcatSliceOptimization-f45d
// also: tosa.slice-ConcatSliceOptimization-088f
// fault: A size of -1, which reaches to the end, is taken as a number, so the slice seems to lie in one input.
// cause: ConcatSliceOptimization
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize gives a shorter slice
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%x: tensor<2xi8>) -> tensor<?xi8> {
  %a = tosa.concat %x, %x {axis = 0 : i32} : (tensor<2xi8>, tensor<2xi8>) -> tensor<4xi8>
  %start = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %a, %start, %size : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi8>
  return %r : tensor<?xi8>
}
