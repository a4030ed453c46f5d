// kind: invalid
// pipeline: mem2reg
// rule: mem2reg
// signature: llvm.alloca-mem2reg-8936
// op: llvm.alloca
// fault: A store fits a slot by its size in bytes, and is then extended by its size in bits: from i8 to i4.
// cause: areConversionCompatible and createInsertAndCast
// releases: 16? 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
llvm.func @f(%x: i8) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i4 : (i32) -> !llvm.ptr
  llvm.store %x, %slot : i8, !llvm.ptr
  llvm.return
}
