// Examples of the tosa ops that move elements, for `foldfuzz run --corpus`.
func.func @window(%a: tensor<2x3xf32>) -> tensor<2x2xf32> {
  %padding = tosa.const_shape {values = dense<[1, 1, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %filler = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %start = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
  %padded = tosa.pad %a, %padding, %filler : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<4x5xf32>
  %window = tosa.slice %padded, %start, %size : (tensor<4x5xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x2xf32>
  return %window : tensor<2x2xf32>
}

func.func @rearrange(%a: tensor<2x3xi32>, %b: tensor<2x3xi32>) -> tensor<6x4xi32> {
  %shape = tosa.const_shape {values = dense<[6, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %times = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %joined = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<4x3xi32>
  %turned = tosa.transpose %joined {perms = array<i32: 1, 0>} : (tensor<4x3xi32>) -> tensor<3x4xi32>
  %mirrored = tosa.reverse %turned {axis = 1 : i32} : (tensor<3x4xi32>) -> tensor<3x4xi32>
  %pairs = tosa.reshape %mirrored, %shape : (tensor<3x4xi32>, !tosa.shape<2>) -> tensor<6x2xi32>
  %tiled = tosa.tile %pairs, %times : (tensor<6x2xi32>, !tosa.shape<2>) -> tensor<6x4xi32>
  return %tiled : tensor<6x4xi32>
}
