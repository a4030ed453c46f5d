llvm.mlir.global internal constant @x(1:i32) : i32
llvm.func @f() -> !llvm.ptr {
  %x = llvm.mlir.addressof @x : !llvm.ptr
  llvm.return %x : !llvm.ptr
}
// -----
llvm.mlir.global internal constant @x(2:i32) : i32
llvm.func @f() -> !llvm.ptr {
  %x = llvm.mlir.addressof @x : !llvm.ptr
  llvm.return %x : !llvm.ptr
}
