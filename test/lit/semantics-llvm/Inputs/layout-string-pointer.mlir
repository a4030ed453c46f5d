module attributes {llvm.data_layout = "e-p:32:32"} {
llvm.func @f(%p: !llvm.ptr) -> !llvm.ptr {
  %q = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
  llvm.return %q : !llvm.ptr
}
}
// -----
module attributes {llvm.data_layout = "e-p:32:32"} {
llvm.func @f(%p: !llvm.ptr) -> !llvm.ptr {
  %q = llvm.getelementptr %p[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %q : !llvm.ptr
}
}
