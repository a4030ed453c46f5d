// kind: miscompile
// pipeline: loop-invariant-code-motion
// rule: loop-invariant-code-motion
// signature: spirv.UDiv-loop_invariant_code_motion-59f2
// op: spirv.UDiv
// former: scf.for-loop_invariant_code_motion-918a
// fault: A division of spirv is hoisted out of a loop that may not run; for n = 0 and d = 0 the result is x and becomes a division by zero.
// report: no report found
// source: reading
func.func @f(%x: i32, %d: i32, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x) -> i32 {
    %q = spirv.UDiv %x, %d : i32
    %b = spirv.BitwiseXor %a, %q : i32
    scf.yield %b : i32
  }
  return %r : i32
}
