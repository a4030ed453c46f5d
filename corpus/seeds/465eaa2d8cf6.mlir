#map = affine_map<(d0) -> (4, d0 + 3)>
func.func @f(%arg0: index, %arg1: f32, %arg2: memref<4x2x4xf32, 3>) -> memref<?x?x?xf32, 3> {
  %0 = affine.for %arg3 = 0 to min #map(%arg0) step 2 iter_args(%arg4 = %arg0) -> (index) {
    %1 = arith.addi %arg4, %arg4 : index
    affine.yield %1 : index
  }
  %c4 = arith.constant 4 : index
  %c2 = arith.constant 2 : index
  %c4_0 = arith.constant 4 : index
  %alloc = memref.alloc(%c4, %c2, %c4_0) : memref<?x?x?xf32, 3>
  %c0 = arith.constant 0 : index
  %c2_1 = arith.constant 2 : index
  memref.store %arg1, %alloc[%0, %c0, %c2_1] : memref<?x?x?xf32, 3>
  %cast = memref.cast %arg2 : memref<4x2x4xf32, 3> to memref<?x?x?xf32, 3>
  linalg.exp ins(%alloc : memref<?x?x?xf32, 3>) outs(%cast : memref<?x?x?xf32, 3>)
  return %cast : memref<?x?x?xf32, 3>
}
