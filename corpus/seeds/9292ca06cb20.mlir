func.func @f() -> index {
  %c127_i8 = arith.constant 127 : i8
  %f = constant @callee0 : (i8) -> (i8, index)
  %0:2 = call_indirect %f(%c127_i8) : (i8) -> (i8, index)
  return %0#1 : index
}
func.func private @callee0(%arg0: i8) -> (i8, index) {
  %0 = arith.trunci %arg0 : i8 to i7
  %1 = arith.extui %0 : i7 to i8
  %2 = arith.index_castui %1 : i8 to index
  return %1, %2 : i8, index
}
