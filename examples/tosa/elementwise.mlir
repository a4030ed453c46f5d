// Examples of tosa's elementwise ops, for `foldfuzz run --corpus`.
func.func @integers(%a: tensor<2x3xi32>, %b: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %three = "tosa.const"() <{values = dense<3> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %sum = tosa.add %a, %b : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %difference = tosa.sub %sum, %three : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %product = tosa.mul %difference, %b, %shift : (tensor<2x3xi32>, tensor<2x3xi32>, tensor<1xi8>) -> tensor<2x3xi32>
  %quotient = tosa.intdiv %product, %three : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %size = tosa.abs %quotient : (tensor<2x3xi32>) -> tensor<2x3xi32>
  return %size : tensor<2x3xi32>
}

func.func @choose(%a: tensor<4xf32>, %b: tensor<4xf32>) -> tensor<4xf32> {
  %more = tosa.greater %a, %b : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  %less = tosa.logical_not %more : (tensor<4xi1>) -> tensor<4xi1>
  %least = tosa.select %less, %a, %b : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %inverse = tosa.reciprocal %least : (tensor<4xf32>) -> tensor<4xf32>
  return %inverse : tensor<4xf32>
}

func.func @narrow(%a: tensor<4xf32>) -> tensor<4xi8> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %bounded = tosa.clamp %a {min_val = 0.0 : f32, max_val = 6.0 : f32, nan_mode = IGNORE} : (tensor<4xf32>) -> tensor<4xf32>
  %bytes = tosa.cast %bounded : (tensor<4xf32>) -> tensor<4xi8>
  %small = tosa.clamp %bytes {min_val = -5 : i8, max_val = 5 : i8} : (tensor<4xi8>) -> tensor<4xi8>
  %negated = tosa.negate %small, %zero, %zero : (tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  return %negated : tensor<4xi8>
}
