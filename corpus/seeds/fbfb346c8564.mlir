func.func @f(%arg0: memref<3xindex>, %arg1: index, %arg2: memref<2x1x1xindex>, %arg3: index) -> (index, index, index, index, index, index) {
  %c-100 = arith.constant -100 : index
  %c4 = arith.constant 4 : index
  %c2 = arith.constant 2 : index
  %0:3 = affine.delinearize_index %c2 into (%c4, 2, 2) : index, index, index
  %1 = affine.linearize_index disjoint [%0#0, %0#1, %0#2] by (2, 2) : index
  affine.store %1, %arg0[%arg1 - 1] : memref<3xindex>
  affine.store %0#2, %arg2[symbol(%arg1) - 1, %arg3 - 3, 0] : memref<2x1x1xindex>
  %c1 = arith.constant 1 : index
  %2 = affine.linearize_index disjoint [%0#1, %0#0, %0#1, %0#2] by (%c4, 2, 2) : index
  %c1_0 = arith.constant 1 : index
  %3:5 = affine.delinearize_index %2 into (%c4, 2, %c1_0, 2) : index, index, index, index, index
  %c3 = arith.constant 3 : index
  %4 = affine.linearize_index disjoint [%3#0, %3#1, %3#2, %3#3, %3#4, %c3] by (3, %c4, 2, %c1_0, 2, 6) : index
  %5:7 = affine.delinearize_index %4 into (3, %c4, 2, %c1_0, 2, 3, 2) : index, index, index, index, index, index, index
  %6 = affine.linearize_index disjoint [%5#0, %5#1, %5#2, %5#3, %5#4, %5#5, %5#6] by (%c4, 2, %c1_0, 2, %c-100, 2) : index
  %c1_1 = arith.constant 1 : index
  %7:8 = affine.delinearize_index %6 into (%c1_1, %c4, 2, %c1_0, 2, 3, 1, 2) : index, index, index, index, index, index, index, index
  return %2, %5#6, %7#2, %7#3, %7#5, %7#6 : index, index, index, index, index, index
}
