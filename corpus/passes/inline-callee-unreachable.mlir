// kind: crash
// pipeline: inline
// rule: inline
// signature: func.call-inline-0e08
// also: func.call-inline-4ff1
// op: func.call
// fault: A callee with ub.unreachable is inlined, although nothing handles that terminator.
// cause: UBInlinerInterface, which has no handleTerminator
// releases: 16? 19? 21? 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: no report found
// source: campaign
func.func private @g() -> i32 {
  ub.unreachable
}
func.func @f(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^a, ^b
^a:
  %r = func.call @g() : () -> i32
  return %r : i32
^b:
  return %x : i32
}
