llvm.mlir.global external @x() : i32
llvm.mlir.global external @y() : i32
llvm.func @f() -> i1 {
  %x = llvm.mlir.addressof @x : !llvm.ptr
  %y = llvm.mlir.addressof @y : !llvm.ptr
  %e = llvm.getelementptr %x[1] : (!llvm.ptr) -> !llvm.ptr, i32
  %r = llvm.icmp "eq" %e, %y : !llvm.ptr
  llvm.return %r : i1
}
// -----
llvm.mlir.global external @x() : i32
llvm.mlir.global external @y() : i32
llvm.func @f() -> i1 {
  %r = llvm.mlir.constant(false) : i1
  llvm.return %r : i1
}
