func.func @tile(%t: tensor<8x8xi32>, %i: index, %j: index) -> i32 {
  %s = tensor.extract_slice %t[2, 4] [4, 3] [1, 1] : tensor<8x8xi32> to tensor<4x3xi32>
  %r = tensor.extract %s[%i, %j] : tensor<4x3xi32>
  return %r : i32
}

// -----

func.func @row(%t: tensor<8x8xi32>, %i: index) -> i32 {
  %s = tensor.extract_slice %t[2, 4] [1, 3] [1, 1] : tensor<8x8xi32> to tensor<3xi32>
  %r = tensor.extract %s[%i] : tensor<3xi32>
  return %r : i32
}

// -----

func.func @negative_strided(%t: tensor<8xi32>, %i: index) -> i32 {
  %s = tensor.extract_slice %t[1] [3] [2] : tensor<8xi32> to tensor<3xi32>
  %r = tensor.extract %s[%i] : tensor<3xi32>
  return %r : i32
}
