// kind: miscompile
// pipeline: mem2reg
// rule: mem2reg
// signature: llvm.load-mem2reg-694f
// op: llvm.load
// fault: A load of part of a slot becomes casts of the whole, so poison in the other bytes reaches it.
// report: no report found
// source: campaign
llvm.func @f(%v: vector<2xi8>) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %v, %slot : vector<2xi8>, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i8
  llvm.return %r : i8
}
