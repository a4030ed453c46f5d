// kind: invalid
// rule: WhileMoveIfDown
// signature: scf.while-WhileMoveIfDown-373f
// former: scf.while-WhileMoveIfDown-e222
// fault: A value of the before region that the then branch yields is used in the after region without being passed to it.
// cause: WhileMoveIfDown
// releases: 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @count(%start: i32, %limit: i32) -> i32 {
  %r = scf.while (%i = %start) : (i32) -> i32 {
    %go = arith.cmpi slt, %i, %limit : i32
    %twice = arith.addi %i, %i : i32
    %next = scf.if %go -> i32 {
      scf.yield %twice : i32
    } else {
      scf.yield %i : i32
    }
    scf.condition(%go) %next : i32
  } do {
  ^bb0(%j: i32):
    scf.yield %j : i32
  }
  return %r : i32
}
