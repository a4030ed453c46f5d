func.func @f(%arg0: i4) -> index {
  %c2 = arith.constant 2 : index
  %splat = tensor.splat %arg0[%c2] : tensor<6x?x5xi4>
  %c0 = arith.constant 0 : index
  %0 = shape.dim %splat, %c0 : tensor<6x?x5xi4>, index -> index
  return %0 : index
}
