// kind: miscompile
// pipeline: func.func(tosa-to-linalg)
// rule: tosa-to-linalg
// signature: tosa.resize-tosa_to_linalg-3b51
// pattern: GenericResizeConverter
// op: tosa.resize
// fault: A negative position is rounded toward zero, so the first pixel is extrapolated; for [0, 1] it is 0 and becomes -1.
// cause: GenericResizeConverter
// releases: 16? 19? 21? 22
// confirmed: mlir-runner gives [-1, 0, 1, 2] for the lowered program
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: tensor<1x1x2x1xi8>) -> tensor<1x1x4x1xi32> {
  %scale = tosa.const_shape {values = dense<[1, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %x, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x1x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x4x1xi32>
  return %r : tensor<1x1x4x1xi32>
}
