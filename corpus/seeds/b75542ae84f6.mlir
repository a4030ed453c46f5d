#map = affine_map<()[s0] -> (s0, s0)>
func.func @f(%arg0: index, %arg1: memref<?xi1>) -> (index, vector<1x4x1xi1>, vector<1xi1>) {
  %0 = affine.max #map()[%arg0]
  %1 = vector.constant_mask [4, 1, 1] : vector<4x1x1xi1>
  %2 = vector.transpose %1, [1, 0, 2] : vector<4x1x1xi1> to vector<1x4x1xi1>
  %cast = memref.cast %arg1 : memref<?xi1> to memref<?xi1, strided<[1]>>
  %c0 = arith.constant 0 : index
  %3 = vector.constant_mask [1] : vector<1xi1>
  %4 = vector.expandload %cast[%c0], %3, %3 : memref<?xi1, strided<[1]>>, vector<1xi1>, vector<1xi1> into vector<1xi1>
  return %0, %2, %4 : index, vector<1x4x1xi1>, vector<1xi1>
}
