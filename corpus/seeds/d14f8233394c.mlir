func.func @f(%arg0: i1) -> (tensor<3x1x2x2xi1>, tensor<3x1x2x3xi1>) {
  %from_elements = tensor.from_elements %arg0, %arg0, %arg0, %arg0 : tensor<1x1x2x2xi1>
  %false = arith.constant false
  %extracted_slice = tensor.extract_slice %from_elements[0, 0, 0, 0] [1, 1, 1, 2] [1, 1, 1, 1] : tensor<1x1x2x2xi1> to tensor<1x1x1x2xi1>
  %padded = tensor.pad %extracted_slice low[0, 0, 0, 0] high[0, 0, 1, 0] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
    tensor.yield %false : i1
  } : tensor<1x1x1x2xi1> to tensor<1x1x2x2xi1>
  %extracted_slice_0 = tensor.extract_slice %padded[0, 0, 0, 0] [1, 1, 1, 2] [1, 1, 1, 1] : tensor<1x1x2x2xi1> to tensor<1x1x1x2xi1>
  %padded_1 = tensor.pad %extracted_slice_0 low[0, 0, 0, 0] high[0, 0, 1, 0] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
    tensor.yield %false : i1
  } : tensor<1x1x1x2xi1> to tensor<1x1x2x2xi1>
  %false_2 = arith.constant false
  %extracted_slice_3 = tensor.extract_slice %padded_1[0, 0, 0, 0] [1, 1, 2, 2] [1, 1, 1, 1] : tensor<1x1x2x2xi1> to tensor<1x1x2x2xi1>
  %padded_4 = tensor.pad %extracted_slice_3 low[0, 0, 0, 0] high[2, 0, 0, 0] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
    tensor.yield %false_2 : i1
  } : tensor<1x1x2x2xi1> to tensor<3x1x2x2xi1>
  %extracted_slice_5 = tensor.extract_slice %padded_4[0, 0, 0, 0] [3, 1, 2, 2] [1, 1, 1, 1] : tensor<3x1x2x2xi1> to tensor<3x1x2x2xi1>
  %c0 = arith.constant 0 : index
  %padded_6 = tensor.pad %extracted_slice_5 low[0, 0, 0, 0] high[%c0, 0, 0, 1] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
    tensor.yield %false_2 : i1
  } : tensor<3x1x2x2xi1> to tensor<3x1x2x3xi1>
  return %extracted_slice_5, %padded_6 : tensor<3x1x2x2xi1>, tensor<3x1x2x3xi1>
}
