#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<f64>, %arg1: memref<2xf64, 1>, %arg2: index, %arg3: index, %arg4: tensor<f64>) -> (tensor<1x1xf64>, index, tensor<f64>) {
  %cst = arith.constant 1.000000e+00 : f64
  %0 = linalg.fill ins(%cst : f64) outs(%arg4 : tensor<f64>) -> tensor<f64>
  %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%arg0 : tensor<f64>) outs(%0 : tensor<f64>) {
  ^bb0(%in: f64, %out: f64):
    %4 = arith.subf %out, %in fastmath<reassoc,nnan,ninf,nsz> : f64
    linalg.yield %4 : f64
  } -> tensor<f64>
  %cast = tensor.cast %1 : tensor<f64> to tensor<f64>
  %expanded = tensor.expand_shape %0 [] output_shape [1, 1] : tensor<f64> into tensor<1x1xf64>
  %collapsed = tensor.collapse_shape %expanded [[0, 1]] : tensor<1x1xf64> into tensor<1xf64>
  %expanded_0 = tensor.expand_shape %collapsed [[0, 1]] output_shape [1, 1] : tensor<1xf64> into tensor<1x1xf64>
  %cast_1 = tensor.cast %expanded_0 : tensor<1x1xf64> to tensor<1x1xf64>
  %2 = affine.load %arg1[symbol(%arg2) - 1] : memref<2xf64, 1>
  %3 = scf.execute_region -> index {
    %cast_2 = memref.cast %arg1 : memref<2xf64, 1> to memref<?xf64, 1>
    affine.store %2, %cast_2[symbol(%arg3)] : memref<?xf64, 1>
    %dim = memref.dim %arg1, %arg3 : memref<2xf64, 1>
    scf.yield %dim : index
  }
  return %cast_1, %3, %cast : tensor<1x1xf64>, index, tensor<f64>
}
