// kind: invalid
// pipeline: remove-dead-values
// rule: remove-dead-values
// signature: func.constant-remove_dead_values-16d8
// also: func.constant-remove_dead_values-0996
// op: func.constant
// fault: Arguments are removed from a function whose address is taken.
// cause: processFuncOp (RemoveDeadValues.cpp), which takes every use of the symbol for a call
// releases: 16? 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
func.func private @g(%a: i32, %b: i32) -> i32 {
  return %a : i32
}
func.func @f(%x: i32) -> i32 {
  %p = func.constant @g : (i32, i32) -> i32
  %r = func.call_indirect %p(%x, %x) : (i32, i32) -> i32
  return %r : i32
}
