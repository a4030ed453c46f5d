// kind: invalid
// rule: RemoveDuplicateOperandsPattern
// signature: shape-RemoveDuplicateOperandsPattern-3e7a
// fault: Dropping a repeated operand leaves a cstr_broadcastable of one shape.
// cause: RemoveDuplicateOperandsPattern
// releases: 16? 19? 21? 22
// confirmed: trace: the IR after the step fails to verify
// report: no report found
// source: campaign
// disputed: With all patterns on, another one takes this op first.
func.func @f(%a: !shape.shape) -> !shape.witness {
  %r = shape.cstr_broadcastable %a, %a : !shape.shape, !shape.shape
  return %r : !shape.witness
}
