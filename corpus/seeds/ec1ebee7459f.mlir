func.func @f(%arg0: i2, %arg1: index, %arg2: index, %arg3: tensor<3x1xindex>, %arg4: index) -> (i2, f64, f64, index, index) {
  %cst = arith.constant dense<0x7FF8000000000000> : tensor<4x2xf64>
  %c-1_i2 = arith.constant -1 : i2
  %0 = arith.subi %arg0, %c-1_i2 : i2
  %c0 = arith.constant 0 : index
  %extracted = tensor.extract %cst[%c0, %arg1] : tensor<4x2xf64>
  %extracted_0 = tensor.extract %cst[%arg1, %arg1] : tensor<4x2xf64>
  %cst_1 = arith.constant dense<0> : tensor<3x1xindex>
  %gather = tensor.gather %cst[%cst_1] gather_dims([1]) : (tensor<4x2xf64>, tensor<3x1xindex>) -> tensor<3x4xf64>
  %dim = tensor.dim %gather, %arg2 : tensor<3x4xf64>
  %gather_2 = tensor.gather %cst[%arg3] gather_dims([0]) : (tensor<4x2xf64>, tensor<3x1xindex>) -> tensor<3x1x2xf64>
  %dim_3 = tensor.dim %gather_2, %arg4 : tensor<3x1x2xf64>
  return %0, %extracted, %extracted_0, %dim, %dim_3 : i2, f64, f64, index, index
}
