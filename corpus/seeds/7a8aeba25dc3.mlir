#map = affine_map<(d0)[s0, s1] -> ((d0 + 2) * s0 + (d0 * s0) * s1)>
#set = affine_set<()[s0] : (s0 == 0)>
func.func @f(%arg0: tensor<2xi64>, %arg1: index, %arg2: i64) -> (tensor<2xi64>, tensor<2xi64>, index, memref<4x8xf64>) {
  %alloc = memref.alloc(%arg1) : memref<4x?xf64>
  %cast = memref.cast %alloc : memref<4x?xf64> to memref<4x8xf64>
  linalg.negf ins(%cast : memref<4x8xf64>) outs(%cast : memref<4x8xf64>)
  %0:2 = affine.if #set()[%arg1] -> (tensor<2xi64>, tensor<2xi64>) {
    affine.yield %arg0, %arg0 : tensor<2xi64>, tensor<2xi64>
  } else {
    %2 = linalg.fill ins(%arg2 : i64) outs(%arg0 : tensor<2xi64>) -> tensor<2xi64>
    %3 = tensor.empty() : tensor<2xi64>
    %4 = linalg.copy ins(%2 : tensor<2xi64>) outs(%3 : tensor<2xi64>) -> tensor<2xi64>
    %5 = arith.index_castui %4 : tensor<2xi64> to tensor<2xindex>
    %6 = arith.index_castui %5 : tensor<2xindex> to tensor<2xi1>
    affine.yield %arg0, %2 : tensor<2xi64>, tensor<2xi64>
  }
  %c2 = arith.constant 2 : index
  %c-1 = arith.constant -1 : index
  %1 = affine.max #map(%arg1)[%c2, %c-1]
  return %0#0, %0#1, %1, %cast : tensor<2xi64>, tensor<2xi64>, index, memref<4x8xf64>
}
