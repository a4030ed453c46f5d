func.func @f(%arg0: tensor<?xi1>) -> tensor<1xi1> {
  %0 = tosa.clamp %arg0 {max_val = true, min_val = false} : (tensor<?xi1>) -> tensor<1xi1>
  return %0 : tensor<1xi1>
}
// -----
func.func @f(%arg0: tensor<1xf32>) -> tensor<?xf32> {
  %0 = tosa.clamp %arg0 {max_val = 0x7F800000 : f32, min_val = 0xFF800000 : f32} : (tensor<1xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
// -----
func.func @f(%arg0: tensor<?xi16>) -> tensor<1xi16> {
  %0 = tosa.clamp %arg0 {max_val = 32767 : i16, min_val = -32768 : i16, nan_mode = IGNORE} : (tensor<?xi16>) -> tensor<1xi16>
  return %0 : tensor<1xi16>
}
// -----
func.func @f(%arg0: tensor<i8>) -> tensor<i8, "packed"> {
  %0 = tosa.clamp %arg0 {max_val = 127 : i8, min_val = -128 : i8} : (tensor<i8>) -> tensor<i8, "packed">
  return %0 : tensor<i8, "packed">
}
// -----
func.func @f(%arg0: tensor<i16>) -> tensor<i16, "packed"> {
  %0 = tosa.clamp %arg0 {max_val = 32767 : i16, min_val = -32768 : i16} : (tensor<i16>) -> tensor<i16, "packed">
  return %0 : tensor<i16, "packed">
}
// -----
func.func @f(%arg0: tensor<i1>) -> tensor<i1, {bounds = [64, 64, 64]}> {
  %0 = tosa.clamp %arg0 {max_val = true, min_val = false} : (tensor<i1>) -> tensor<i1, {bounds = [64, 64, 64]}>
  return %0 : tensor<i1, {bounds = [64, 64, 64]}>
}
