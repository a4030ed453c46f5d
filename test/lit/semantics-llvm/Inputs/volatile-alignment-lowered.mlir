llvm.func @f(%p: !llvm.ptr) -> i32 {
  %x = llvm.load volatile %p {alignment = 8} : !llvm.ptr -> i32
  llvm.return %x : i32
}
// -----
llvm.func @f(%p: !llvm.ptr) -> i32 {
  %x = llvm.load volatile %p {alignment = 4} : !llvm.ptr -> i32
  llvm.return %x : i32
}
