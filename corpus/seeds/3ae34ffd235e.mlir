func.func @f(%arg0: tensor<?x4x?xi8>, %arg1: i8, %arg2: index, %arg3: index, %arg4: memref<2x?x?xi8>, %arg5: memref<2xi8>, %arg6: memref<?x?x?xi8>, %arg7: tensor<?x1x2x2x2x?xi8>) -> tensor<?x1x2x2x2x?xi8> {
  %0 = linalg.fill ins(%arg1 : i8) outs(%arg0 : tensor<?x4x?xi8>) -> tensor<?x4x?xi8>
  %expanded = tensor.expand_shape %0 [[0, 1], [2, 3, 4], [5]] output_shape [2, %arg2, 2, 2, 1, %arg3] : tensor<?x4x?xi8> into tensor<2x?x2x2x1x?xi8>
  %1 = scf.execute_region -> tensor<?x1x2x2x2x?xi8> {
    linalg.pooling_nwc_min_unsigned ins(%arg4, %arg5 : memref<2x?x?xi8>, memref<2xi8>) outs(%arg6 : memref<?x?x?xi8>)
    %2 = linalg.fill ins(%arg1 : i8) outs(%expanded : tensor<2x?x2x2x1x?xi8>) -> tensor<2x?x2x2x1x?xi8>
    %transposed = linalg.transpose ins(%2 : tensor<2x?x2x2x1x?xi8>) outs(%arg7 : tensor<?x1x2x2x2x?xi8>) permutation = [1, 4, 3, 0, 2, 5] 
    scf.yield %transposed : tensor<?x1x2x2x2x?xi8>
  }
  return %1 : tensor<?x1x2x2x2x?xi8>
}
