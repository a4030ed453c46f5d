llvm.func @g(i8) attributes {no_unwind}
llvm.func @f(%x: i8, %y: i8) {
  llvm.call tail @g(%x) : (i8) -> ()
  llvm.return
}
// -----
llvm.func @g(i8) attributes {no_unwind}
llvm.func @f(%x: i8, %y: i8) {
  llvm.call tail @g(%y) : (i8) -> ()
  llvm.return
}
