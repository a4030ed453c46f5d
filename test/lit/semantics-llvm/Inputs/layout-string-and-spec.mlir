module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>>, llvm.data_layout = "e-m:e-i64:64-n8:16:32:64-S128"} {
llvm.func @f(%p: !llvm.ptr) -> !llvm.ptr {
  %q = llvm.getelementptr %p[0,1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32,i64)>
  llvm.return %q : !llvm.ptr
}
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>>, llvm.data_layout = "e-m:e-i64:64-n8:16:32:64-S128"} {
llvm.func @f(%p: !llvm.ptr) -> !llvm.ptr {
  %q = llvm.getelementptr %p[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %q : !llvm.ptr
}
}
