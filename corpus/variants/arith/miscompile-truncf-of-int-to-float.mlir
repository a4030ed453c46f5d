func.func @f(%arg0: i32) -> bf16 {
  %0 = arith.sitofp %arg0 : i32 to f32
  %1 = arith.truncf %0 : f32 to bf16
  return %1 : bf16
}
// -----
func.func @f(%arg0: i32) -> bf16 {
  %0 = arith.uitofp %arg0 : i32 to f32
  %1 = arith.truncf %0 : f32 to bf16
  return %1 : bf16
}
