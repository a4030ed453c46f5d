func.func @f(%arg0: tensor<3x3xi8>) -> tensor<5x?xi8> {
  %c0 = arith.constant 0 : index
  %c0_i8 = arith.constant 0 : i8
  %extracted_slice = tensor.extract_slice %arg0[0, 0] [3, 2] [1, 1] : tensor<3x3xi8> to tensor<3x2xi8>
  %padded = tensor.pad %extracted_slice low[0, 0] high[2, 0] {
  ^bb0(%arg1: index, %arg2: index):
    tensor.yield %c0_i8 : i8
  } : tensor<3x2xi8> to tensor<5x2xi8>
  %extracted_slice_0 = tensor.extract_slice %padded[0, 0] [5, 1] [1, 1] : tensor<5x2xi8> to tensor<5x1xi8>
  %padded_1 = tensor.pad %extracted_slice_0 low[0, %c0] high[0, 1] {
  ^bb0(%arg1: index, %arg2: index):
    tensor.yield %c0_i8 : i8
  } : tensor<5x1xi8> to tensor<5x?xi8>
  return %padded_1 : tensor<5x?xi8>
}
