llvm.func @g(!llvm.ptr {llvm.byval = i32})
llvm.func @f(%p: !llvm.ptr) {
  %c = llvm.mlir.constant(1:i32):i32
  %n = llvm.mlir.constant(4:i64):i64
  %t = llvm.alloca %c x i32 : (i32) -> !llvm.ptr
  "llvm.intr.memcpy"(%t,%p,%n) {isVolatile=false} : (!llvm.ptr,!llvm.ptr,i64) -> ()
  llvm.call @g(%t) : (!llvm.ptr {llvm.byval = i32}) -> ()
  llvm.return
}
// -----
llvm.func @g(!llvm.ptr {llvm.byval = i32})
llvm.func @f(%p: !llvm.ptr) {
  llvm.call @g(%p) : (!llvm.ptr {llvm.byval = i32}) -> ()
  llvm.return
}
