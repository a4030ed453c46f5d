// kind: miscompile
// pipeline: sroa
// rule: sroa
// signature: llvm.store-sroa-ab41
// op: llvm.store
// fault: The slot of a field has only the alignment of its type, while its accesses keep theirs. On x86-64 a vector store then faults.
// cause: LLVM::AllocaOp::destructure
// releases: 16? 19 21 22
// confirmed: documentation: a store without an alignment has that of its type, and mlir-opt leaves the vector store on a slot of bytes that has none
// input: ordinary
// report: no report found
// source: campaign
llvm.func @f(%v: vector<4xf32>) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(array<16 x i8>, i8)> {alignment = 16} : (i32) -> !llvm.ptr
  llvm.store %v, %slot : vector<4xf32>, !llvm.ptr
  llvm.return
}
