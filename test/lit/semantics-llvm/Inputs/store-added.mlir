llvm.func @f(%p: !llvm.ptr) -> i8 {
  %v = llvm.load %p : !llvm.ptr -> i8
  llvm.return %v : i8
}
// -----
llvm.func @f(%p: !llvm.ptr) -> i8 {
  %v = llvm.load %p : !llvm.ptr -> i8
  llvm.store %v, %p : i8, !llvm.ptr
  llvm.return %v : i8
}
