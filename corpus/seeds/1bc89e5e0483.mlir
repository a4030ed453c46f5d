func.func @f(%arg0: tensor<i8>, %arg1: bf16, %arg2: index, %arg3: index, %arg4: index, %arg5: tensor<3xindex>, %arg6: tensor<i1>) -> (tensor<i8>, tensor<2x9x2xbf16>, tensor<i1>, tensor<i1>) {
  %cst = arith.constant dense<1> : tensor<i8>
  %low, %high = arith.mulsi_extended %arg0, %cst : tensor<i8>
  %cst_0 = arith.constant dense<16> : tensor<i8>
  %sum, %overflow = arith.addui_extended %cst_0, %low : tensor<i8>, tensor<i1>
  %splat = tensor.splat %arg1[%arg2] : tensor<3x?x2x3xbf16>
  %cast = tensor.cast %splat : tensor<3x?x2x3xbf16> to tensor<?x?x?x?xbf16>
  %from_elements = tensor.from_elements %arg2, %arg3 : tensor<2xindex>
  %reshape = tensor.reshape %cast(%from_elements) : (tensor<?x?x?x?xbf16>, tensor<2xindex>) -> tensor<2x18xbf16>
  %dim = tensor.dim %reshape, %arg4 : tensor<2x18xbf16>
  %c9 = arith.constant 9 : index
  %from_elements_1 = tensor.from_elements %dim, %c9, %arg2 : tensor<3xindex>
  %reshape_2 = tensor.reshape %reshape(%from_elements_1) : (tensor<2x18xbf16>, tensor<3xindex>) -> tensor<2x9x2xbf16>
  %reshape_3 = tensor.reshape %reshape_2(%arg5) : (tensor<2x9x2xbf16>, tensor<3xindex>) -> tensor<2x9x2xbf16>
  %cst_4 = arith.constant dense<false> : tensor<i1>
  %low_5, %high_6 = arith.mului_extended %overflow, %cst_4 : tensor<i1>
  %low_7, %high_8 = arith.mulsi_extended %high_6, %arg6 : tensor<i1>
  return %sum, %reshape_3, %low_7, %high_8 : tensor<i8>, tensor<2x9x2xbf16>, tensor<i1>, tensor<i1>
}
