func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> memref<?x1x?x?x?xi64> {
  %c36 = arith.constant 36 : index
  %c4 = arith.constant 4 : index
  %0 = arith.subi %c36, %c4 : index
  %alloc = memref.alloc(%0) : memref<?xi8>
  %1 = ub.poison : index
  %c2 = arith.constant 2 : index
  %2 = ub.poison : index
  %c1_i64 = arith.constant 1 : i64
  %3 = arith.index_cast %c1_i64 : i64 to index
  %view = memref.view %alloc[%1][%c2, %arg0, %2, %3] : memref<?xi8> to memref<?x?x?x?xi64>
  %c-1_i64 = arith.constant -1 : i64
  %4 = arith.index_cast %c-1_i64 : i64 to index
  %expand_shape = memref.expand_shape %view [[0, 1], [2], [3], [4]] output_shape [%arg1, 1, %arg2, %arg3, %4] : memref<?x?x?x?xi64> into memref<?x1x?x?x?xi64>
  return %expand_shape : memref<?x1x?x?x?xi64>
}
