// kind: miscompile
// pipeline: sroa
// rule: sroa
// signature: llvm.store-sroa-ab41
// op: llvm.store
// fault: The slot of a field has only the alignment of its type, while its accesses keep theirs. On x86-64 a vector store then faults.
// input: ordinary
// report: no report found
// source: campaign
llvm.func @f(%v: vector<4xf32>) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(array<16 x i8>, i8)> {alignment = 16} : (i32) -> !llvm.ptr
  llvm.store %v, %slot : vector<4xf32>, !llvm.ptr
  llvm.return
}
