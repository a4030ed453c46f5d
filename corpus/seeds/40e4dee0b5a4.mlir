#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: memref<2x1xi64>, %arg1: memref<1x2xi64>, %arg2: memref<1x1xi64>, %arg3: tensor<3xi64, {bounds = [64]}>, %arg4: tensor<3x1xi64, "packed">, %arg5: memref<2xi64>, %arg6: memref<i64>, %arg7: tensor<i64, 7 : i32>, %arg8: tensor<i64, 7 : i32>, %arg9: memref<3x2xi64>, %arg10: memref<2x3xi64>, %arg11: memref<2x2xi64>, %arg12: tensor<1xi64, 7 : i32>, %arg13: i64) -> (tensor<i64, 7 : i32>, tensor<i64, 7 : i32>, tensor<1xi64, 7 : i32>) {
  %cast = memref.cast %arg2 : memref<1x1xi64> to memref<1x?xi64>
  linalg.contract indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : memref<2x1xi64>, memref<1x2xi64>) outs(%cast : memref<1x?xi64>)
  %cast_0 = tensor.cast %arg3 : tensor<3xi64, {bounds = [64]}> to tensor<?xi64, {bounds = [64]}>
  %cst = arith.constant dense<0> : tensor<1xi64, 7 : i32>
  %0 = linalg.vecmat ins(%cast_0, %arg4 : tensor<?xi64, {bounds = [64]}>, tensor<3x1xi64, "packed">) outs(%cst : tensor<1xi64, 7 : i32>) -> tensor<1xi64, 7 : i32>
  %cast_1 = tensor.cast %0 : tensor<1xi64, 7 : i32> to tensor<1xi64, 7 : i32>
  linalg.dot ins(%arg5, %arg5 : memref<2xi64>, memref<2xi64>) outs(%arg6 : memref<i64>)
  %cast_2 = tensor.cast %cast_1 : tensor<1xi64, 7 : i32> to tensor<?xi64, 7 : i32>
  %reduced:2 = linalg.reduce ins(%cast_2, %cast_2 : tensor<?xi64, 7 : i32>, tensor<?xi64, 7 : i32>) outs(%arg7, %arg8 : tensor<i64, 7 : i32>, tensor<i64, 7 : i32>) dimensions = [0] 
    (%in: i64, %in_5: i64, %init: i64, %init_6: i64) {
      %3 = arith.subi %init_6, %in : i64
      %4 = arith.subi %3, %in : i64
      linalg.yield %3, %4 : i64, i64
    }
  %cast_3 = tensor.cast %reduced#1 : tensor<i64, 7 : i32> to tensor<i64, 7 : i32>
  %cast_4 = memref.cast %arg11 : memref<2x2xi64> to memref<?x?xi64>
  linalg.contract indexing_maps = [#map, #map1, #map2] ins(%arg9, %arg10 : memref<3x2xi64>, memref<2x3xi64>) outs(%cast_4 : memref<?x?xi64>)
  %1 = linalg.fill ins(%arg13 : i64) outs(%arg12 : tensor<1xi64, 7 : i32>) -> tensor<1xi64, 7 : i32>
  %2 = linalg.copy ins(%cast_1 : tensor<1xi64, 7 : i32>) outs(%1 : tensor<1xi64, 7 : i32>) -> tensor<1xi64, 7 : i32>
  return %reduced#0, %cast_3, %2 : tensor<i64, 7 : i32>, tensor<i64, 7 : i32>, tensor<1xi64, 7 : i32>
}
