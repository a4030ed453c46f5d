// kind: invalid
// pipeline: control-flow-sink
// rule: control-flow-sink
// signature: scf.if-control_flow_sink-2973
// op: scf.if
// fault: An op whose result is an affine symbol only at the top level of the function is sunk into a region.
// cause: ControlFlowSink::runOnOperation
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/216542
// source: reading
func.func @f(%m: memref<?xi32>, %x: i32, %n: index, %c: i1) {
  %k = scf.if %c -> index {
    scf.yield %n : index
  } else {
    %c0 = arith.constant 0 : index
    scf.yield %c0 : index
  }
  scf.if %c {
    affine.store %x, %m[symbol(%k)] : memref<?xi32>
  }
  return
}
