llvm.func @f(%x: i32) -> i32 {
  %c = llvm.mlir.constant(1:i32):i32
  %m = llvm.mlir.constant(-4:i64):i64
  %p = llvm.alloca %c x i32 : (i32) -> !llvm.ptr
  llvm.store %c, %p : i32, !llvm.ptr
  %q = llvm.intr.ptrmask %p, %m : (!llvm.ptr, i64) -> !llvm.ptr
  llvm.store %x, %q : i32, !llvm.ptr
  %v = llvm.load %p : !llvm.ptr -> i32
  llvm.return %v : i32
}
// -----
llvm.func @f(%x: i32) -> i32 {
  %c = llvm.mlir.constant(1:i32):i32
  %m = llvm.mlir.constant(-4:i64):i64
  %p = llvm.alloca %c x i32 : (i32) -> !llvm.ptr
  llvm.store %c, %p : i32, !llvm.ptr
  %q = llvm.intr.ptrmask %p, %m : (!llvm.ptr, i64) -> !llvm.ptr
  llvm.store %x, %q : i32, !llvm.ptr
  llvm.return %c : i32
}
