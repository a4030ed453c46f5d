func.func @f(%arg0: tensor<3x6x1xf16>, %arg1: tensor<1x3x6x1xf16>, %arg2: f16, %arg3: index, %arg4: tensor<1x?x2x1x?x1xf16>, %arg5: index, %arg6: tensor<1x1x2x?x?x1x3xf16>, %arg7: index, %arg8: tensor<1x1x1x2x?x3x3x1xf16>) -> (index, index, index, index) {
  %pack = linalg.pack %arg0 outer_dims_perm = [2, 0, 1] inner_dims_pos = [1] inner_tiles = [1] into %arg1 : tensor<3x6x1xf16> -> tensor<1x3x6x1xf16>
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %pack, %c1 : tensor<1x3x6x1xf16>
  %dim_0 = tensor.dim %pack, %dim : tensor<1x3x6x1xf16>
  %0 = linalg.fill ins(%arg2 : f16) outs(%arg1 : tensor<1x3x6x1xf16>) -> tensor<1x3x6x1xf16>
  %pack_1 = linalg.pack %0 inner_dims_pos = [2, 3] inner_tiles = [%arg3, 1] into %arg4 : tensor<1x3x6x1xf16> -> tensor<1x?x2x1x?x1xf16>
  %cast = tensor.cast %pack_1 : tensor<1x?x2x1x?x1xf16> to tensor<?x?x2x?x?x?xf16>
  %dim_2 = tensor.dim %cast, %arg5 : tensor<?x?x2x?x?x?xf16>
  %pack_3 = linalg.pack %cast padding_value(%arg2 : f16) inner_dims_pos = [1] inner_tiles = [3] into %arg6 : tensor<?x?x2x?x?x?xf16> -> tensor<1x1x2x?x?x1x3xf16>
  %dim_4 = tensor.dim %pack_3, %arg7 : tensor<1x1x2x?x?x1x3xf16>
  %cast_5 = tensor.cast %pack_3 : tensor<1x1x2x?x?x1x3xf16> to tensor<1x?x2x?x?x?x?xf16>
  %pack_6 = linalg.pack %cast_5 outer_dims_perm = [5, 1, 3, 2, 0, 4, 6] inner_dims_pos = [1] inner_tiles = [1] into %arg8 : tensor<1x?x2x?x?x?x?xf16> -> tensor<1x1x1x2x?x3x3x1xf16>
  %unpack = linalg.unpack %pack_6 outer_dims_perm = [5, 1, 3, 2, 0, 4, 6] inner_dims_pos = [1] inner_tiles = [1] into %cast_5 : tensor<1x1x1x2x?x3x3x1xf16> -> tensor<1x?x2x?x?x?x?xf16>
  %dim_7 = tensor.dim %unpack, %arg7 : tensor<1x?x2x?x?x?x?xf16>
  return %dim_0, %dim_2, %dim_4, %dim_7 : index, index, index, index
}
