llvm.func @f(%p: !llvm.ptr) {
  %v = llvm.load %p atomic unordered {alignment = 1} : !llvm.ptr -> i8
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  llvm.return
}
