// kind: crash
// pipeline: sroa
// rule: sroa
// signature: llvm.alloca-sroa-666e
// op: llvm.alloca
// fault: A memmove from a slot to itself crashes the pass.
// cause: memcpyCanRewire and memcpyRewire
// releases: 16? 19 21 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: no report found
// source: campaign
llvm.func @f() {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(i8)> : (i32) -> !llvm.ptr
  "llvm.intr.memmove"(%slot, %slot, %one) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.return
}
