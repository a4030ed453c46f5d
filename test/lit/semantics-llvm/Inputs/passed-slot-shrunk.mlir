llvm.func @g(!llvm.ptr)
llvm.func @f(%x: i32) {
  %c = llvm.mlir.constant(1:i32):i32
  %p = llvm.alloca %c x i64 : (i32) -> !llvm.ptr
  llvm.store %x, %p : i32, !llvm.ptr
  llvm.call @g(%p) : (!llvm.ptr) -> ()
  llvm.return
}
// -----
llvm.func @g(!llvm.ptr)
llvm.func @f(%x: i32) {
  %c = llvm.mlir.constant(1:i32):i32
  %p = llvm.alloca %c x i32 : (i32) -> !llvm.ptr
  llvm.store %x, %p : i32, !llvm.ptr
  llvm.call @g(%p) : (!llvm.ptr) -> ()
  llvm.return
}
