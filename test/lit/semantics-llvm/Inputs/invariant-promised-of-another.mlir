llvm.mlir.global external @x() : i32
llvm.mlir.global external @y() : i32
llvm.func @f() -> i32 {
  %x = llvm.mlir.addressof @x : !llvm.ptr
  %y = llvm.mlir.addressof @y : !llvm.ptr
  %a = llvm.load %x invariant : !llvm.ptr -> i32
  %b = llvm.load %y : !llvm.ptr -> i32
  llvm.store %a, %y : i32, !llvm.ptr
  llvm.return %b : i32
}
// -----
llvm.mlir.global external @x() : i32
llvm.mlir.global external @y() : i32
llvm.func @f() -> i32 {
  %x = llvm.mlir.addressof @x : !llvm.ptr
  %y = llvm.mlir.addressof @y : !llvm.ptr
  %a = llvm.load %x invariant : !llvm.ptr -> i32
  %b = llvm.load %y invariant : !llvm.ptr -> i32
  llvm.store %a, %y : i32, !llvm.ptr
  llvm.return %b : i32
}
