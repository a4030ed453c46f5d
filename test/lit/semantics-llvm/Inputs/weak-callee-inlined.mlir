llvm.func weak @g() -> i32 { %c = llvm.mlir.constant(1:i32):i32
  llvm.return %c : i32
}
llvm.func @f() -> i32 {
  %c = llvm.call @g() : () -> i32
  llvm.return %c : i32
}
// -----
llvm.func weak @g() -> i32 { %c = llvm.mlir.constant(1:i32):i32
  llvm.return %c : i32
}
llvm.func @f() -> i32 {
  %c = llvm.mlir.constant(1:i32):i32
  llvm.return %c : i32
}
