llvm.func @f(%p: !llvm.ptr) -> i8 {
  %v = llvm.load %p atomic unordered {alignment = 1} : !llvm.ptr -> i8
  llvm.return %v : i8
}
// -----
llvm.func @f(%p: !llvm.ptr) -> i8 {
  %v = llvm.load %p {alignment = 1} : !llvm.ptr -> i8
  llvm.return %v : i8
}
