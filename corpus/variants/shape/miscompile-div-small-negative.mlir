func.func @f() -> index {
  %c-1 = arith.constant -1 : index
  %c2 = arith.constant 2 : index
  %0 = shape.div %c-1, %c2 : index, index -> index
  return %0 : index
}
