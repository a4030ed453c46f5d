#map = affine_map<()[s0] -> (s0 - 1)>
#map1 = affine_map<(d0) -> (d0 + 1)>
func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: i8, %arg4: i8) -> (index, index, tensor<4x2x1x2x1x1xi8, 7 : i32>, tensor<4x4xi8, 7 : i32>, index) {
  %0:3 = affine.for %arg5 = #map()[%arg0] to #map1(%arg1) iter_args(%arg6 = %arg1, %arg7 = %arg1, %arg8 = %arg1) -> (index, index, index) {
    affine.yield %arg8, %arg8, %arg2 : index, index, index
  }
  %splat = tensor.splat %arg3 : tensor<4x4x1x1xi8, 7 : i32>
  %expanded = tensor.expand_shape %splat [[0], [1, 2, 3], [4], [5]] output_shape [4, 2, 1, 2, 1, 1] : tensor<4x4x1x1xi8, 7 : i32> into tensor<4x2x1x2x1x1xi8, 7 : i32>
  %collapsed = tensor.collapse_shape %splat [[0], [1, 2, 3]] : tensor<4x4x1x1xi8, 7 : i32> into tensor<4x4xi8, 7 : i32>
  %c4 = arith.constant 4 : index
  %generated = tensor.generate %c4 {
  ^bb0(%arg5: index, %arg6: index, %arg7: index):
    %1 = arith.index_cast %arg6 : index to i8
    %2 = arith.muli %arg5, %arg7 : index
    %3 = arith.addi %arg7, %2 : index
    tensor.yield %arg4 : i8
  } : tensor<?x1x1xi8>
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %generated, %c1 : tensor<?x1x1xi8>
  return %0#1, %0#2, %expanded, %collapsed, %dim : index, index, tensor<4x2x1x2x1x1xi8, 7 : i32>, tensor<4x4xi8, 7 : i32>, index
}
