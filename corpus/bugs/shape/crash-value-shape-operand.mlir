// kind: crash
// rule: shape.cstr_broadcastable::fold
// signature: shape.cstr_broadcastable-fold-b4dd
// fault: The operand of a shape_of is cast to a shaped type, although it may be a value_shape.
// cause: getShapeVec
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%v: !shape.value_shape, %t: !shape.shape) -> !shape.witness {
  %s = shape.shape_of %v : !shape.value_shape -> !shape.shape
  %r = shape.cstr_broadcastable %s, %t : !shape.shape, !shape.shape
  return %r : !shape.witness
}
