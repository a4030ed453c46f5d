func.func @f(%arg0: vector<4xi32>, %arg1: memref<?xi32, strided<[?], offset: ?>>, %arg2: vector<1xi1>, %arg3: vector<1xi32>, %arg4: i32) -> (vector<4x1xi32>, vector<1xi32>) {
  %0 = vector.shape_cast %arg0 : vector<4xi32> to vector<4x1xi32>
  %c0 = arith.constant 0 : index
  vector.maskedstore %arg1[%c0], %arg2, %arg3 : memref<?xi32, strided<[?], offset: ?>>, vector<1xi1>, vector<1xi32>
  %1 = vector.broadcast %arg4 : i32 to vector<1x3xi32>
  %2 = vector.transpose %1, [1, 0] : vector<1x3xi32> to vector<3x1xi32>
  %c3 = arith.constant 3 : index
  %c1 = arith.constant 1 : index
  %3 = arith.subi %c3, %c1 : index
  %4 = vector.extract %2[%3] : vector<1xi32> from vector<3x1xi32>
  return %0, %4 : vector<4x1xi32>, vector<1xi32>
}
