llvm.func @g(i32)
llvm.func @f(%x: i32) {
  llvm.call @g(%x) : (i32) -> ()
  llvm.return
}
// -----
llvm.func @g(i32)
llvm.func @f(%x: i32) {
  llvm.call @g(%x) {no_unwind} : (i32) -> ()
  llvm.return
}
