// kind: crash
// pipeline: remove-dead-values
// rule: remove-dead-values
// signature: scf.execute_region-remove_dead_values-08ed
// also: func.call-remove_dead_values-d871 scf.if-remove_dead_values-4e60
// op: scf.execute_region
// fault: A dead argument is erased first, and the null operand that it leaves in a terminator then crashes the pass.
// cause: the cleanup of RemoveDeadValues, in the order of its steps
// releases: 16? 21 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<i32>, %x: i32) {
  %unused = scf.execute_region -> i32 {
    memref.store %x, %m[] : memref<i32>
    %y = arith.addi %x, %x : i32
    cf.br ^next(%y : i32)
  ^next(%z: i32):
    scf.yield %z : i32
  }
  return
}
