func.func @f() -> (tensor<?xindex>, tensor<?x6x?xindex>) {
  %cst = arith.constant dense<[1, 2, 3, 4, 5]> : tensor<5xindex>
  %cast = tensor.cast %cst : tensor<5xindex> to tensor<?xindex>
  %0 = linalg.copy ins(%cast : tensor<?xindex>) outs(%cast : tensor<?xindex>) -> tensor<?xindex>
  %from_elements = tensor.from_elements  : tensor<0x6x0xindex>
  %cast_0 = tensor.cast %from_elements : tensor<0x6x0xindex> to tensor<?x6x?xindex>
  %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%cast_0 : tensor<?x6x?xindex>) outs(%cast_0 : tensor<?x6x?xindex>) -> tensor<?x6x?xindex>
  return %0, %1 : tensor<?xindex>, tensor<?x6x?xindex>
}
