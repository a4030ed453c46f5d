func.func @f() -> (index, !shape.witness) {
  %c5 = arith.constant 5 : index
  %0 = tensor.empty(%c5) : tensor<?xindex>
  %1 = shape.shape_of %0 : tensor<?xindex> -> tensor<?xindex>
  %c4 = arith.constant 4 : index
  %extracted = tensor.extract %1[%c4] : tensor<?xindex>
  %2 = shape.cstr_broadcastable %0, %0 : tensor<?xindex>, tensor<?xindex>
  return %extracted, %2 : index, !shape.witness
}
