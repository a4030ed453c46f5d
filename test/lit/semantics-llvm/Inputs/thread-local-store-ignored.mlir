llvm.mlir.global external thread_local @x(0:i32) : i32
llvm.func @f(%x: i32) -> i32 {
  %c = llvm.mlir.constant(1:i32):i32
  %p = llvm.mlir.addressof @x : !llvm.ptr
  llvm.store %c, %p : i32, !llvm.ptr
  %q = "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr
  llvm.store %x, %q : i32, !llvm.ptr
  %v = llvm.load %p : !llvm.ptr -> i32
  llvm.return %v : i32
}
// -----
llvm.mlir.global external thread_local @x(0:i32) : i32
llvm.func @f(%x: i32) -> i32 {
  %c = llvm.mlir.constant(1:i32):i32
  %p = llvm.mlir.addressof @x : !llvm.ptr
  llvm.store %c, %p : i32, !llvm.ptr
  %q = "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr
  llvm.store %x, %q : i32, !llvm.ptr
  llvm.return %c : i32
}
