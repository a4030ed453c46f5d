// kind: miscompile
// pipeline: mem2reg
// rule: mem2reg
// signature: llvm.alloca-mem2reg-ba85
// op: llvm.alloca
// fault: A memcpy, which needs no alignment, becomes a load with that of its type. On x86-64 an unaligned pointer then faults.
// cause: memcpyGetStored
// releases: 16? 19 21 22
// confirmed: mlir-runner on both sides with an odd address: it returns before, and has a segmentation fault after
// input: ordinary
// report: no report found
// source: campaign
llvm.func @f(%p: !llvm.ptr) -> vector<4xf32> {
  %one = llvm.mlir.constant(1 : i32) : i32
  %size = llvm.mlir.constant(16 : i32) : i32
  %slot = llvm.alloca %one x vector<4xf32> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy"(%slot, %p, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  %r = llvm.load %slot : !llvm.ptr -> vector<4xf32>
  llvm.return %r : vector<4xf32>
}
