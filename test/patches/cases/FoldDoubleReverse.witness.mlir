// Fault: the result's type may be more or less static than the input's.
func.func @f(%t: tensor<4x6xf32>) -> tensor<?x6xf32> {
  %once = tosa.reverse %t {axis = 1 : i32} : (tensor<4x6xf32>) -> tensor<4x6xf32>
  %twice = tosa.reverse %once {axis = 1 : i32} : (tensor<4x6xf32>) -> tensor<?x6xf32>
  return %twice : tensor<?x6xf32>
}
