func.func @f(%arg0: tensor<?xi64>, %arg1: tensor<?xi64>) -> (tensor<?xi64>, index) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c1 = arith.constant 1 : index
  %0 = scf.forall (%arg2) in (%c3) shared_outs(%arg3 = %arg0) -> (tensor<?xi64>) {
    %c1_3 = arith.constant 1 : index
    %c1_4 = arith.constant 1 : index
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [%c1_3] [%c1_4] : tensor<?xi64> into tensor<?xi64>
    }
  }
  %c2 = arith.constant 2 : index
  %c3_0 = arith.constant 3 : index
  %c1_1 = arith.constant 1 : index
  %1 = scf.forall (%arg2) = (%c2) to (%c3_0) step (%c1_1) shared_outs(%arg3 = %0) -> (tensor<?xi64>) {
    %c1_3 = arith.constant 1 : index
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [%c1_3] [1] : tensor<?xi64> into tensor<?xi64>
    }
  }
  %c0_2 = arith.constant 0 : index
  %dim = tensor.dim %1, %c0_2 : tensor<?xi64>
  return %0, %dim : tensor<?xi64>, index
}
