llvm.func @g(!llvm.ptr {llvm.byval = i32})
llvm.func @f(%x: i32) -> i32 {
  %c = llvm.mlir.constant(1:i32):i32
  %p = llvm.alloca %c x i32 : (i32) -> !llvm.ptr
  llvm.store %x, %p : i32, !llvm.ptr
  llvm.call @g(%p) : (!llvm.ptr {llvm.byval = i32}) -> ()
  %v = llvm.load %p : !llvm.ptr -> i32
  llvm.return %v : i32
}
// -----
llvm.func @g(!llvm.ptr {llvm.byval = i32})
llvm.func @f(%x: i32) -> i32 {
  %c = llvm.mlir.constant(1:i32):i32
  %p = llvm.alloca %c x i32 : (i32) -> !llvm.ptr
  llvm.store %x, %p : i32, !llvm.ptr
  llvm.call @g(%p) : (!llvm.ptr {llvm.byval = i32}) -> ()
  llvm.return %x : i32
}
