llvm.func @f(%p: !llvm.ptr) -> i8 {
  %w = llvm.load %p {alignment=8} : !llvm.ptr -> vector<4xi8>
  %z = llvm.mlir.constant(0:i8):i8
  %v = llvm.extractelement %w[%z : i8] : vector<4xi8>
  llvm.return %v : i8
}
// -----
llvm.func @f(%p: !llvm.ptr) -> i8 {
  %v = llvm.load %p {alignment=8} : !llvm.ptr -> i8
  llvm.return %v : i8
}
