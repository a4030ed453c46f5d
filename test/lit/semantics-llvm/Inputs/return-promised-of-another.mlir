llvm.func @g()
llvm.func @h()
llvm.func @f() {
  llvm.call @g() {will_return} : () -> ()
  llvm.call @h() : () -> ()
  llvm.return
}
// -----
llvm.func @g()
llvm.func @h()
llvm.func @f() {
  llvm.call @g() {will_return} : () -> ()
  llvm.call @h() {will_return} : () -> ()
  llvm.return
}
