func.func @f() -> f32 {
  %0 = llvm.mlir.undef : i32
  %1 = arith.bitcast %0 : i32 to f32
  return %1 : f32
}
// -----
func.func @f() -> f32 {
  %0 = llvm.mlir.poison : i32
  %1 = arith.bitcast %0 : i32 to f32
  return %1 : f32
}
// -----
func.func @f() -> f16 {
  %0 = llvm.mlir.poison : i16
  %1 = arith.bitcast %0 : i16 to f16
  return %1 : f16
}
