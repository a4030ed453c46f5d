func.func @quarter(%x: f16) -> f16 {
  %c = arith.constant 4.0 : f16
  %r = arith.divf %x, %c : f16
  return %r : f16
}

// -----

func.func @splat(%x: tensor<3xf16>) -> tensor<3xf16> {
  %c = arith.constant dense<-0.5> : tensor<3xf16>
  %r = arith.divf %x, %c fastmath<nnan> : tensor<3xf16>
  return %r : tensor<3xf16>
}

// -----

func.func @negative_third(%x: f32) -> f32 {
  %c = arith.constant 3.0 : f32
  %r = arith.divf %x, %c : f32
  return %r : f32
}
