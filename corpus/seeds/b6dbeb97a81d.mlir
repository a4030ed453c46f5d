#map = affine_map<(d0, d1, d2) -> (d2, d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1, d0)>
#map2 = affine_map<(d0, d1, d2) -> ()>
func.func @f(%arg0: tensor<?x?x1xi32>, %arg1: tensor<1x1x2xi32>, %arg2: tensor<2x2x?xi32>, %arg3: memref<2x2x?x1xi32, 3>, %arg4: memref<2x2x1x1xi32, 3>, %arg5: memref<?x1x1x1xi32, strided<[?, 2, 6, 12], offset: ?>, 3>, %arg6: index) -> (tensor<2x2x?xi32>, index, f16) {
  %cast = memref.cast %arg4 : memref<2x2x1x1xi32, 3> to memref<?x?x1x?xi32, 3>
  %cast_0 = memref.cast %cast : memref<?x?x1x?xi32, 3> to memref<2x2x1x1xi32, 3>
  %cast_1 = tensor.cast %arg1 : tensor<1x1x2xi32> to tensor<?x?x?xi32>
  %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]]> : vector<3x3xf16>
  %0 = vector.broadcast %cst : vector<3x3xf16> to vector<1x3x3xf16>
  %cst_2 = arith.constant 0.000000e+00 : f16
  %1 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction", "reduction"], kind = #vector.kind<mul>} %0, %0, %cst_2 : vector<1x3x3xf16>, vector<1x3x3xf16> into f16
  %2 = arith.addf %1, %cst_2 fastmath<fast> : f16
  %3 = linalg.conv_1d_nwc_wcf ins(%arg0, %cast_1 : tensor<?x?x1xi32>, tensor<?x?x?xi32>) outs(%arg2 : tensor<2x2x?xi32>) -> tensor<2x2x?xi32>
  %cast_3 = memref.cast %cast_0 : memref<2x2x1x1xi32, 3> to memref<?x2x?x1xi32, 3>
  linalg.conv_2d_nhwc_hwcf ins(%arg3, %cast_3 : memref<2x2x?x1xi32, 3>, memref<?x2x?x1xi32, 3>) outs(%arg5 : memref<?x1x1x1xi32, strided<[?, 2, 6, 12], offset: ?>, 3>)
  %cast_4 = memref.cast %cast_3 : memref<?x2x?x1xi32, 3> to memref<*xi32, 3>
  %dim = memref.dim %cast_4, %arg6 : memref<*xi32, 3>
  return %3, %dim, %2 : tensor<2x2x?xi32>, index, f16
}
