llvm.func @f(%p: !llvm.ptr {llvm.nonnull, llvm.noundef, llvm.align = 8}, %c: i1) -> i32 {
  %z = llvm.mlir.constant(0:i32):i32
  llvm.cond_br %c, ^a, ^b
^a:
  %v = llvm.load %p : !llvm.ptr -> i32
  llvm.return %v : i32
^b:
  llvm.return %z : i32
}
// -----
llvm.func @f(%p: !llvm.ptr {llvm.nonnull, llvm.noundef, llvm.align = 8}, %c: i1) -> i32 {
  %z = llvm.mlir.constant(0:i32):i32
  %v = llvm.load %p : !llvm.ptr -> i32
  llvm.cond_br %c, ^a, ^b
^a:
  llvm.return %v : i32
^b:
  llvm.return %z : i32
}
