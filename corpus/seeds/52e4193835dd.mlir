#map = affine_map<()[s0] -> (s0 * 2)>
#map1 = affine_map<(d0) -> (0)>
func.func @f(%arg0: index, %arg1: memref<1xi8, 3>, %arg2: vector<1xi8>) -> (vector<1xi8>, index) {
  %c1 = arith.constant 1 : index
  %0 = affine.apply #map()[%arg0]
  affine.prefetch %arg1[symbol(%arg0) - 1], read, locality<3>, data : memref<1xi8, 3>
  %cast = memref.cast %arg1 : memref<1xi8, 3> to memref<?xi8, strided<[?], offset: ?>, 3>
  %1 = affine.vector_load %cast[symbol(%c1) - 1] : memref<?xi8, strided<[?], offset: ?>, 3>, vector<1xi8>
  %2 = affine.apply #map1(%0)
  affine.prefetch %cast[0], read, locality<3>, data : memref<?xi8, strided<[?], offset: ?>, 3>
  affine.prefetch %cast[%arg0 - 1], read, locality<3>, data : memref<?xi8, strided<[?], offset: ?>, 3>
  %c0 = arith.constant 0 : index
  affine.vector_store %arg2, %arg1[symbol(%c0)] : memref<1xi8, 3>, vector<1xi8>
  return %1, %2 : vector<1xi8>, index
}
