func.func @f(%arg0: i8, %arg1: index, %arg2: index, %arg3: tensor<?x?xi8>, %arg4: vector<1xi8>, %arg5: index, %arg6: tensor<?x1xi8, "packed">, %arg7: index, %arg8: tensor<1x?xi8, "packed">, %arg9: index) -> (vector<1xi8>, i8, index) {
  %0 = vector.broadcast %arg0 : i8 to vector<4x1xi8>
  %1 = vector.broadcast %arg0 : i8 to vector<1xi8>
  %2 = vector.insert %1, %0 [%arg1] : vector<1xi8> into vector<4x1xi8>
  %3 = vector.extract %2[%arg1] : vector<1xi8> from vector<4x1xi8>
  %c-3 = arith.constant -3 : index
  %c3 = arith.constant 3 : index
  %4 = arith.addi %c-3, %c3 : index
  %c2 = arith.constant 2 : index
  %5:3 = scf.for %arg10 = %4 to %c2 step %arg2 iter_args(%arg11 = %3, %arg12 = %0, %arg13 = %arg3) -> (vector<1xi8>, vector<4x1xi8>, tensor<?x?xi8>) {
    %9 = vector.insert %arg0, %arg12 [1, 0] : i8 into vector<4x1xi8>
    %10 = vector.insert %arg4, %9 [1] : vector<1xi8> into vector<4x1xi8>
    scf.yield %arg11, %10, %arg13 : vector<1xi8>, vector<4x1xi8>, tensor<?x?xi8>
  }
  %6 = vector.extract %5#1[1, 0] : i8 from vector<4x1xi8>
  %c2_i64 = arith.constant 2 : i64
  %7 = arith.index_cast %c2_i64 : i64 to index
  %cast = tensor.cast %arg6 : tensor<?x1xi8, "packed"> to tensor<?x?xi8, "packed">
  %8 = scf.forall (%arg10, %arg11) = (1, %arg5) to (3, %arg1) step (%7, %arg1) shared_outs(%arg12 = %cast) -> (tensor<?x?xi8, "packed">) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg8 into %arg12[%arg10, %arg11] [1, %arg10] [1, %arg7] : tensor<1x?xi8, "packed"> into tensor<?x?xi8, "packed">
    }
  }
  %dim = tensor.dim %8, %arg9 : tensor<?x?xi8, "packed">
  return %5#0, %6, %dim : vector<1xi8>, i8, index
}
