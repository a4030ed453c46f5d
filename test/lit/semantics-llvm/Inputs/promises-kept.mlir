llvm.func @g(!llvm.ptr {llvm.readonly}, i8) attributes {will_return, no_unwind}
llvm.func @f(%p: !llvm.ptr {llvm.noalias}) attributes {will_return} {
  %x = llvm.load %p invariant : !llvm.ptr -> i8
  %y = llvm.and %x, %x : i8
  llvm.call tail @g(%p, %y) {will_return} : (!llvm.ptr, i8) -> ()
  llvm.return
}
// -----
llvm.func @g(!llvm.ptr {llvm.readonly}, i8) attributes {will_return, no_unwind}
llvm.func @f(%p: !llvm.ptr {llvm.noalias}) attributes {will_return} {
  %x = llvm.load %p invariant : !llvm.ptr -> i8
  %y = llvm.or %x, %x : i8
  llvm.call tail @g(%p, %y) {will_return} : (!llvm.ptr, i8) -> ()
  llvm.return
}
