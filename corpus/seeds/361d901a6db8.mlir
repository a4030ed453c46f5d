func.func @f(%arg0: index, %arg1: i33, %arg2: f32) -> (index, i8, tensor<2x?xindex>, bf16) {
  %0 = tensor.empty(%arg0) : tensor<2x?xindex>
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %0 low[%c0, 0] high[0, 0] {
  ^bb0(%arg3: index, %arg4: index):
    tensor.yield %arg0 : index
  } : tensor<2x?xindex> to tensor<2x?xindex>
  %padded_0 = tensor.pad %padded low[0, 0] high[0, 0] {
  ^bb0(%arg3: index, %arg4: index):
    tensor.yield %arg0 : index
  } : tensor<2x?xindex> to tensor<2x1xindex>
  %c0_1 = arith.constant 0 : index
  %dim = tensor.dim %padded_0, %c0_1 : tensor<2x1xindex>
  %1 = arith.trunci %arg1 : i33 to i8
  %cast = tensor.cast %padded_0 : tensor<2x1xindex> to tensor<?x?xindex>
  %dim_2 = tensor.dim %cast, %arg0 : tensor<?x?xindex>
  %2 = arith.truncf %arg2 : f32 to f8E8M0FNU
  %3 = arith.extf %2 : f8E8M0FNU to f32
  %padded_3 = tensor.pad %padded_0 low[0, %dim_2] high[0, 0] {
  ^bb0(%arg3: index, %arg4: index):
    tensor.yield %arg0 : index
  } : tensor<2x1xindex> to tensor<2x?xindex>
  %4 = arith.truncf %3 : f32 to bf16
  return %dim, %1, %padded_3, %4 : index, i8, tensor<2x?xindex>, bf16
}
