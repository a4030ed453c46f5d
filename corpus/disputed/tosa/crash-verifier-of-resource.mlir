// kind: crash
// rule: tosa.reduce_sum::fold
// signature: tosa.conv2d-verifier-448c
// fault: A fold forwards a resource to the zero point of a convolution, whose verifier then reads its elements.
// cause: tosa::Conv2DOp::verify
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize crashes
// report: no report found
// source: campaign
// disputed: The fold is sound, and the verifier looks through it.
func.func @f(%x: tensor<1x1x1x1xf16>, %bias: tensor<1xf16>) -> tensor<1x1x1x1xf16> {
  %c = arith.constant dense_resource<zero> : tensor<1xf16>
  %z = tosa.reduce_sum %c {axis = 0 : i32} : (tensor<1xf16>) -> tensor<1xf16>
  %r = tosa.conv2d %x, %x, %bias, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf16>, tensor<1x1x1x1xf16>, tensor<1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x1x1xf16>
  return %r : tensor<1x1x1x1xf16>
}
{-# dialect_resources: { builtin: { zero: "0x020000000000" } } #-}
