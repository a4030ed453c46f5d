// kind: miscompile
// rule: LoadOfToBuffer
// signature: memref.load-LoadOfToBuffer-c81b
// former: memref.load-LoadOfToBuffer-bf00
// fault: A load from the result of to_buffer reads the tensor instead, although the buffer was written in between.
// cause: LoadOfToBuffer
// releases: 16? 19? 21 22
// confirmed: mlir-runner prints 9 before and 1 after, for t = 1 and v = 9
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/172595
// source: report
func.func @f(%t: tensor<i32>, %v: i32) -> i32 {
  %m = bufferization.to_buffer %t : tensor<i32> to memref<i32>
  memref.store %v, %m[] : memref<i32>
  %r = memref.load %m[] : memref<i32>
  return %r : i32
}
