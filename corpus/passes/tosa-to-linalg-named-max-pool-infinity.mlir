// kind: miscompile
// pipeline: func.func(tosa-to-linalg-named)
// rule: tosa-to-linalg-named
// signature: tosa.max_pool2d-tosa_to_linalg_named-e85a
// pattern: MaxPool2dConverter
// op: tosa.max_pool2d
// fault: The maximum starts from the least finite float, which beats -inf and an ignored NaN.
// cause: MaxPool2dConverter
// releases: 16? 19? 21? 22
// confirmed: mlir-runner gives -3.4e38 for the lowered program on [-inf, -inf]
// input: ordinary
// report: no report found
// source: reading
func.func @f(%x: tensor<1x1x2x1xf32>) -> tensor<1x1x1x1xf32> {
  %r = tosa.max_pool2d %x {kernel = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, nan_mode = PROPAGATE} : (tensor<1x1x2x1xf32>) -> tensor<1x1x1x1xf32>
  return %r : tensor<1x1x1x1xf32>
}
