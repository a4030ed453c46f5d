#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0 + d1, d1)>
#map2 = affine_map<(d0, d1) -> ()>
func.func @f(%arg0: memref<?x?xf64, strided<[3, 1], offset: ?>>, %arg1: memref<3x3xf64>, %arg2: tensor<?x?xf64>, %arg3: tensor<4x3xindex>, %arg4: tensor<i8>, %arg5: f64) -> tensor<f64> {
  %cast = memref.cast %arg1 : memref<3x3xf64> to memref<?x?xf64>
  linalg.erf ins(%arg0 : memref<?x?xf64, strided<[3, 1], offset: ?>>) outs(%cast : memref<?x?xf64>)
  %cast_0 = tensor.cast %arg3 : tensor<4x3xindex> to tensor<?x3xindex>
  %0 = tensor.empty() : tensor<f64>
  %1 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2], iterator_types = ["reduction", "reduction"]} ins(%arg2, %cast_0, %arg4 : tensor<?x?xf64>, tensor<?x3xindex>, tensor<i8>) outs(%0 : tensor<f64>) {
  ^bb0(%in: f64, %in_2: index, %in_3: i8, %out: f64):
    %2 = linalg.index 0 : index
    %3 = arith.index_cast %2 : index to i32
    %4 = arith.sitofp %3 : i32 to f64
    %5 = arith.subf %arg5, %in : f64
    linalg.yield %5 : f64
  } -> tensor<f64>
  %cast_1 = tensor.cast %1 : tensor<f64> to tensor<f64>
  return %cast_1 : tensor<f64>
}
