func.func @f(%arg0: !llvm.ptr) -> !llvm.ptr {
  %0 = llvm.mlir.constant(1 : i16) : i1
  %1 = llvm.getelementptr %arg0[%0] : (!llvm.ptr, i1) -> !llvm.ptr, i8
  return %1 : !llvm.ptr
}
// -----
func.func @f(%arg0: !llvm.ptr) -> !llvm.ptr {
  %0 = llvm.mlir.constant(1 : i8) : i1
  %1 = llvm.getelementptr %arg0[%0] : (!llvm.ptr, i1) -> !llvm.ptr, f64
  return %1 : !llvm.ptr
}
// -----
func.func @f(%arg0: !llvm.ptr) -> !llvm.ptr {
  %0 = llvm.mlir.constant(1 : i32) : i1
  %1 = llvm.getelementptr %arg0[%0] : (!llvm.ptr, i1) -> !llvm.ptr, i32
  return %1 : !llvm.ptr
}
// -----
func.func @f() -> i8 {
  %0 = llvm.mlir.constant(458 : index) : i8
  %1 = llvm.or %0, %0 : i8
  return %1 : i8
}
// -----
func.func @f() -> i65 {
  %0 = llvm.mlir.constant(0 : i65) : i65
  %1 = llvm.mlir.constant(0 : i8) : i65
  %2 = llvm.or %1, %0 : i65
  return %2 : i65
}
// -----
func.func @f() -> i128 {
  %0 = llvm.mlir.constant(0 : i128) : i128
  %1 = llvm.mlir.constant(0 : i8) : i128
  %2 = llvm.or %1, %0 : i128
  return %2 : i128
}
// -----
func.func @f() -> i8 {
  %0 = llvm.mlir.constant(1 : i8) : i8
  %1 = llvm.mlir.constant(false) : i8
  %2 = llvm.or %0, %1 : i8
  return %2 : i8
}
// -----
func.func @f() -> i8 {
  %0 = llvm.mlir.constant(-1 : i4) : i8
  %1 = llvm.mlir.constant(0 : i8) : i8
  %2 = llvm.or %0, %1 : i8
  return %2 : i8
}
// -----
func.func @f() -> i128 {
  %0 = llvm.mlir.zero : i128
  %1 = llvm.mlir.constant(0 : i32) : i128
  %2 = llvm.or disjoint %0, %1 : i128
  return %2 : i128
}
// -----
func.func @f() -> i1 {
  %0 = llvm.mlir.constant(false) : i1
  %1 = llvm.mlir.constant(2 : index) : i1
  %2 = llvm.or disjoint %0, %1 : i1
  return %2 : i1
}
// -----
func.func @f() -> i8 {
  %0 = llvm.mlir.constant(1 : i2) : i8
  %1 = llvm.shl %0, %0 : i8
  return %1 : i8
}
// -----
func.func @f() -> i1 {
  %0 = llvm.mlir.constant(2 : index) : i1
  %1 = llvm.mlir.constant(false) : i1
  %2 = llvm.shl %0, %1 overflow<nsw> : i1
  return %2 : i1
}
// -----
func.func @f() -> i128 {
  %0 = llvm.mlir.constant(1 : index) : i128
  %1 = llvm.mlir.constant(101 : index) : i128
  %2 = llvm.shl %0, %1 : i128
  return %2 : i128
}
// -----
func.func @f() -> i8 {
  %0 = llvm.mlir.constant(-1 : i8) : i1
  %1 = llvm.zext %0 : i1 to i8
  return %1 : i8
}
// -----
func.func @f() -> i8 {
  %0 = llvm.mlir.constant(-1 : i64) : i1
  %1 = llvm.zext %0 : i1 to i8
  return %1 : i8
}
// -----
func.func @f() -> i16 {
  %0 = llvm.mlir.constant(-1 : i64) : i8
  %1 = llvm.zext %0 : i8 to i16
  return %1 : i16
}
// -----
func.func @f() -> i8 {
  %0 = llvm.mlir.constant(2 : i16) : i1
  %1 = llvm.zext nneg %0 : i1 to i8
  return %1 : i8
}
// -----
func.func @f() -> i8 {
  %0 = llvm.mlir.constant(2 : index) : i1
  %1 = llvm.zext nneg %0 : i1 to i8
  return %1 : i8
}
// -----
func.func @f() -> i16 {
  %0 = llvm.mlir.constant(256 : index) : i8
  %1 = llvm.zext nneg %0 : i8 to i16
  return %1 : i16
}
// -----
func.func @f() -> i8 {
  %0 = llvm.mlir.constant(256 : i32) : i1
  %1 = llvm.zext %0 : i1 to i8
  return %1 : i8
}
