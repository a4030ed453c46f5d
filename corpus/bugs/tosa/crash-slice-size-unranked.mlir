// kind: crash
// rule: SliceDynamicSizeCanonicalization
// signature: tosa.slice-SliceDynamicSizeCanonicalization-22f5
// fault: The sizes of the result are read to replace a size of -1, although it may be unranked.
// cause: SliceDynamicSizeCanonicalization
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @slice_rest(%x: tensor<2xi32>) -> tensor<*xi32> {
  %start = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %x, %start, %size : (tensor<2xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<*xi32>
  return %r : tensor<*xi32>
}
