llvm.mlir.global external @x(0:i32) : i32
llvm.func @f(%p: !llvm.ptr) -> i1 {
  %x = llvm.mlir.addressof @x : !llvm.ptr
  %r = llvm.icmp "eq" %p, %x : !llvm.ptr
  llvm.return %r : i1
}
// -----
llvm.mlir.global external @x(0:i32) : i32
llvm.func @f(%p: !llvm.ptr) -> i1 {
  %r = llvm.mlir.constant(false) : i1
  llvm.return %r : i1
}
