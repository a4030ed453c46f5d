func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: vector<1xindex>, %arg4: index, %arg5: vector<1x4xindex>, %arg6: memref<index>, %arg7: memref<?x?x?x?xi8>, %arg8: memref<1x1x1x?xi8>, %arg9: memref<?x?x?x?x?xi8>, %arg10: memref<?x?x1x?x?xi8>, %arg11: memref<?x?x?x?x?xi8>, %arg12: tensor<?x?x?x?xi32>, %arg13: tensor<?x?xi32>, %arg14: tensor<1x1x1x1xi32>) -> (vector<1xindex>, vector<2xindex>, tensor<?x1x?x?xi32>) {
  %cst = arith.constant dense<0> : vector<2xindex>
  %c1 = arith.constant 1 : index
  %cast = memref.cast %arg8 : memref<1x1x1x?xi8> to memref<?x?x?x?xi8>
  linalg.conv_2d_nhwc_fhwc ins(%arg7, %arg7 : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>) outs(%cast : memref<?x?x?x?xi8>)
  linalg.conv_2d_ngchw_gfchw ins(%arg9, %arg10 : memref<?x?x?x?x?xi8>, memref<?x?x1x?x?xi8>) outs(%arg11 : memref<?x?x?x?x?xi8>)
  %cast_0 = tensor.cast %arg14 : tensor<1x1x1x1xi32> to tensor<?x1x?x?xi32>
  %0 = linalg.pooling_nhwc_min_unsigned ins(%arg12, %arg13 : tensor<?x?x?x?xi32>, tensor<?x?xi32>) outs(%cast_0 : tensor<?x1x?x?xi32>) -> tensor<?x1x?x?xi32>
  linalg.fill ins(%c1 : index) outs(%arg6 : memref<index>)
  scf.index_switch %c1 
  default {
    %c-1 = arith.constant -1 : index
    %2 = vector.from_elements %arg2, %arg1, %arg4, %c-1 : vector<1x4xindex>
    %c0 = arith.constant 0 : index
    %3 = vector.insert %arg2, %2 [%c0, 2] : index into vector<1x4xindex>
    %4 = vector.shuffle %3, %arg5 [1, 0] : vector<1x4xindex>, vector<1x4xindex>
    memref.store %arg1, %arg6[] : memref<index>
  }
  %res1, %res2 = vector.deinterleave %cst : vector<2xindex> -> vector<1xindex>
  %1 = vector.interleave %res2, %arg3 : vector<1xindex> -> vector<2xindex>
  scf.forall (%arg15) = (2) to (%arg0) step (1) {
  }
  return %res1, %1, %0 : vector<1xindex>, vector<2xindex>, tensor<?x1x?x?xi32>
}
