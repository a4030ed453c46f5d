func.func @f(%arg0: index) -> !shape.size {
  %c0 = arith.constant 0 : index
  %0 = shape.add %arg0, %c0 : index, index -> !shape.size
  return %0 : !shape.size
}
