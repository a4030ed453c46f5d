// kind: invalid
// rule: pattern#0
// signature: omp.atomic.update-pattern_0-58fe
// fault: An update that changes nothing is erased from an `omp.atomic.capture`, which needs two ops.
// cause: omp::AtomicUpdateOp::canonicalize
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @capture(%cell: memref<i8>, %copy: memref<i8>) {
  omp.atomic.capture {
    omp.atomic.read %copy = %cell : memref<i8>, memref<i8>, i8
    omp.atomic.update %cell : memref<i8> {
    ^bb0(%old: i8):
      omp.yield(%old : i8)
    }
  }
  return
}
