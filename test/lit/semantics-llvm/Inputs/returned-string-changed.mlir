llvm.mlir.global internal constant @x("hello\00")
llvm.func @f() -> !llvm.ptr {
  %x = llvm.mlir.addressof @x : !llvm.ptr
  llvm.return %x : !llvm.ptr
}
// -----
llvm.mlir.global internal constant @x("world\00")
llvm.func @f() -> !llvm.ptr {
  %x = llvm.mlir.addressof @x : !llvm.ptr
  llvm.return %x : !llvm.ptr
}
