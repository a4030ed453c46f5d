llvm.func @g(i32, ...)
llvm.func @f(%x: i32, %p: !llvm.ptr) {
  llvm.call @g(%x, %p) vararg(!llvm.func<void (i32, ...)>) : (i32, !llvm.ptr {llvm.byval = i64}) -> ()
  llvm.return
}
// -----
llvm.func @g(i32, ...)
llvm.func @f(%x: i32, %p: !llvm.ptr) {
  llvm.call @g(%x, %p) vararg(!llvm.func<void (i32, ...)>) : (i32, !llvm.ptr) -> ()
  llvm.return
}
