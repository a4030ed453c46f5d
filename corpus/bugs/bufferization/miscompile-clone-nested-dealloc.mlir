// kind: miscompile
// rule: SimplifyClones
// signature: bufferization.clone-SimplifyClones-175e
// former: bufferization.clone-SimplifyClones-9dbd
// fault: A clone is replaced by its source although a nested region frees the source first, since only ops that declare their own effects are checked.
// cause: SimplifyClones
// releases: 16 19 21 22
// confirmed: mlir-runner prints 7 before and garbage from freed memory after, for v = 7 and done = true
// input: ordinary
// report: no report found
// source: campaign
func.func @keep(%v: i32, %done: i1) -> i32 {
  %buffer = memref.alloc() : memref<i32>
  memref.store %v, %buffer[] : memref<i32>
  %copy = bufferization.clone %buffer : memref<i32> to memref<i32>
  scf.if %done {
    memref.dealloc %buffer : memref<i32>
  }
  %r = memref.load %copy[] : memref<i32>
  memref.dealloc %copy : memref<i32>
  return %r : i32
}
