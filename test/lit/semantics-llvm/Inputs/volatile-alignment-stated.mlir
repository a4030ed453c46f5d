llvm.func @f(%p: !llvm.ptr, %x: i32) {
  llvm.store volatile %x, %p : i32, !llvm.ptr
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr, %x: i32) {
  llvm.store volatile %x, %p {alignment = 4} : i32, !llvm.ptr
  llvm.return
}
