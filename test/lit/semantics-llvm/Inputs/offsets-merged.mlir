llvm.func @f(%p: !llvm.ptr, %i: i64, %j: i64) -> !llvm.ptr {
  %q = llvm.getelementptr inbounds %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %r = llvm.getelementptr inbounds %q[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.return %r : !llvm.ptr
}
// -----
llvm.func @f(%p: !llvm.ptr, %i: i64, %j: i64) -> !llvm.ptr {
  %k = llvm.add %i, %j : i64
  %r = llvm.getelementptr inbounds %p[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.return %r : !llvm.ptr
}
