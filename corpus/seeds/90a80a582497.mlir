func.func @f(%arg0: memref<2x2xindex, strided<[2, 1], offset: ?>>) -> (index, index) {
  %c4 = arith.constant 4 : index
  %0 = tensor.empty(%c4) : tensor<3x?xindex>
  %c12_i64 = arith.constant 12 : i64
  %from_elements = tensor.from_elements %c12_i64 : tensor<1xi64>
  %reshape = tensor.reshape %0(%from_elements) : (tensor<3x?xindex>, tensor<1xi64>) -> tensor<?xindex>
  %1 = shape.shape_of %reshape : tensor<?xindex> -> tensor<1xindex>
  %2 = shape.num_elements %1 : tensor<1xindex> -> index
  %3 = shape.shape_of %arg0 : memref<2x2xindex, strided<[2, 1], offset: ?>> -> tensor<2xindex>
  %4 = shape.rank %3 : tensor<2xindex> -> index
  return %2, %4 : index, index
}
