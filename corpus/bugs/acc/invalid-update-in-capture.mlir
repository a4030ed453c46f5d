// kind: invalid
// rule: pattern#0
// signature: acc.atomic.update-pattern_0-f8c6
// fault: An update that changes nothing is erased from an `acc.atomic.capture`, which needs two ops.
// cause: acc::AtomicUpdateOp::canonicalize
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @capture(%cell: memref<i8>, %copy: memref<i8>) {
  acc.atomic.capture {
    acc.atomic.read %copy = %cell : memref<i8>, memref<i8>, i8
    acc.atomic.update %cell : memref<i8> {
    ^bb0(%old: i8):
      acc.yield %old : i8
    }
  }
  return
}
