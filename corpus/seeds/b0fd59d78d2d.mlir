#map = affine_map<(d0) -> (d0 * 2 + 1)>
#set = affine_set<()[s0] : (s0 == 0)>
func.func @f(%arg0: tensor<?x?x?xf64>, %arg1: tensor<?x?x?xf64>, %arg2: tensor<?x?xf64>, %arg3: memref<2xf64>, %arg4: memref<?x?xf64>, %arg5: i32, %arg6: index) -> (tensor<?x?xf64>, i32) {
  %0 = linalg.batch_reduce_matmul ins(%arg0, %arg1 : tensor<?x?x?xf64>, tensor<?x?x?xf64>) outs(%arg2 : tensor<?x?xf64>) -> tensor<?x?xf64>
  scf.execute_region {
    %cast = memref.cast %arg3 : memref<2xf64> to memref<?xf64>
    linalg.vecmat ins(%cast, %arg4 : memref<?xf64>, memref<?x?xf64>) outs(%cast : memref<?xf64>)
    scf.yield
  }
  %1 = affine.if #set()[%arg6] -> i32 {
    affine.yield %arg5 : i32
  } else {
    %2 = affine.apply #map(%arg6)
    affine.yield %arg5 : i32
  }
  return %0, %1 : tensor<?x?xf64>, i32
}
