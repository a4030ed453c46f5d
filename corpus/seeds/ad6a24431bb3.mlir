#map = affine_map<(d0) -> (d0 - 3)>
#map1 = affine_map<(d0) -> (d0 - 2)>
#map2 = affine_map<()[s0] -> (s0 * -3)>
#map3 = affine_map<(d0)[s0] -> (0, d0)>
func.func @f(%arg0: memref<1x2x3x2x2xi8>, %arg1: memref<2x2x2xi8>, %arg2: memref<1x1x2x1x2xi8>, %arg3: index, %arg4: index, %arg5: memref<?x?x3x2x2xi8>, %arg6: tensor<?x1x1x1x1xi32>, %arg7: index) -> (memref<?x?x3x2x2xi8>, tensor<?x?x2x?x?xi32>, index) {
  %cast = memref.cast %arg0 : memref<1x2x3x2x2xi8> to memref<?x?x3x2x2xi8>
  %cast_0 = memref.cast %arg2 : memref<1x1x2x1x2xi8> to memref<?x?x2x1x?xi8>
  linalg.pooling_ndhwc_sum ins(%cast, %arg1 : memref<?x?x3x2x2xi8>, memref<2x2x2xi8>) outs(%cast_0 : memref<?x?x2x1x?xi8>)
  %0:2 = affine.for %arg8 = #map(%arg3) to #map1(%arg3) iter_args(%arg9 = %cast, %arg10 = %cast) -> (memref<?x?x3x2x2xi8>, memref<?x?x3x2x2xi8>) {
    %c1 = arith.constant 1 : index
    %5:3 = affine.delinearize_index %arg8 into (%arg4, %c1, %arg3) : index, index, index
    affine.yield %arg10, %arg5 : memref<?x?x3x2x2xi8>, memref<?x?x3x2x2xi8>
  }
  %cst = arith.constant dense<0> : tensor<2x1x2x1x1xi32>
  %cast_1 = tensor.cast %cst : tensor<2x1x2x1x1xi32> to tensor<?x?x2x1x1xi32>
  %1 = linalg.conv_3d_ncdhw_fcdhw ins(%cast_1, %arg6 : tensor<?x?x2x1x1xi32>, tensor<?x1x1x1x1xi32>) outs(%cast_1 : tensor<?x?x2x1x1xi32>) -> tensor<?x?x2x1x1xi32>
  %cast_2 = tensor.cast %1 : tensor<?x?x2x1x1xi32> to tensor<2x1x2x1x1xi32>
  %2 = affine.apply #map2()[%arg3]
  %cast_3 = tensor.cast %cast_2 : tensor<2x1x2x1x1xi32> to tensor<?x?x2x?x?xi32>
  %c-882678273_i32 = arith.constant -882678273 : i32
  %3 = linalg.fill ins(%c-882678273_i32 : i32) outs(%cast_3 : tensor<?x?x2x?x?xi32>) -> tensor<?x?x2x?x?xi32>
  %4 = affine.max #map3(%arg7)[%2]
  return %0#1, %3, %4 : memref<?x?x3x2x2xi8>, tensor<?x?x2x?x?xi32>, index
}
