func.func @f(%arg0: tensor<1xi8, "packed">, %arg1: tensor<1xi8>) -> (tensor<1xi8>, tensor<1xi8, "packed">) {
  %0:2 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %arg1, %arg4 = %arg0) -> (tensor<1xi8>, tensor<1xi8, "packed">) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg4[0] [1] [1] : tensor<1xi8> into tensor<1xi8, "packed">
      tensor.parallel_insert_slice %arg1 into %arg3[0] [1] [1] : tensor<1xi8> into tensor<1xi8>
    }
  }
  return %0#0, %0#1 : tensor<1xi8>, tensor<1xi8, "packed">
}
// -----
func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<1xi8>) -> (tensor<1xi8>, tensor<1xi8>) {
  %0:2 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %arg0, %arg4 = %arg0) -> (tensor<1xi8>, tensor<1xi8>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg0 into %arg4[0] [1] [1] : tensor<1xi8> into tensor<1xi8>
      tensor.parallel_insert_slice %arg1 into %arg3[0] [1] [1] : tensor<1xi8> into tensor<1xi8>
    }
  }
  return %0#0, %0#1 : tensor<1xi8>, tensor<1xi8>
}
// -----
func.func @f(%arg0: tensor<?xi8>, %arg1: tensor<1xi8>, %arg2: tensor<1xi8>) -> (tensor<?xi8>, tensor<?xi8>) {
  %0:2 = scf.forall (%arg3) in (1) shared_outs(%arg4 = %arg0, %arg5 = %arg0) -> (tensor<?xi8>, tensor<?xi8>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg5[0] [1] [1] : tensor<1xi8> into tensor<?xi8>
      tensor.parallel_insert_slice %arg2 into %arg4[0] [1] [1] : tensor<1xi8> into tensor<?xi8>
    }
  }
  return %0#0, %0#1 : tensor<?xi8>, tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<?x?xi8>, %arg1: tensor<1x1xi8>, %arg2: tensor<1x1xi8>) -> (tensor<?x?xi8>, tensor<?x?xi8>) {
  %0:2 = scf.forall (%arg3, %arg4) = (0, 2) to (1, 3) step (1, 1) shared_outs(%arg5 = %arg0, %arg6 = %arg0) -> (tensor<?x?xi8>, tensor<?x?xi8>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg6[0, 0] [1, 1] [1, 1] : tensor<1x1xi8> into tensor<?x?xi8>
      tensor.parallel_insert_slice %arg2 into %arg5[0, 0] [1, 1] [1, 1] : tensor<1x1xi8> into tensor<?x?xi8>
    }
  }
  return %0#0, %0#1 : tensor<?x?xi8>, tensor<?x?xi8>
}
