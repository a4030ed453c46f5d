// kind: miscompile
// pipeline: func.func(promote-buffers-to-stack)
// rule: promote-buffers-to-stack
// signature: memref.alloc-promote_buffers_to_stack-615f
// op: memref.alloc
// former: memref.transpose-promote_buffers_to_stack-f2d5
// fault: A buffer that is returned through memref.transpose is moved to the stack, since the alias analysis does not know that op for a view.
// cause: memref::TransposeOp lacks ViewLikeOpInterface
// releases: 16? 19 21 22
// confirmed: mlir-opt -promote-buffers-to-stack returns a view of an alloca
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/215331
// source: campaign
func.func @f() -> memref<i8> {
  %alloc = memref.alloc() : memref<i8>
  %transpose = memref.transpose %alloc () -> () : memref<i8> to memref<i8>
  return %transpose : memref<i8>
}
