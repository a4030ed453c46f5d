func.func @f(%arg0: tensor<?xi32>, %arg1: index) -> (tensor<2xi32>, index) {
  %cst = arith.constant dense<[-1911624772, 372910527]> : tensor<2xi32>
  %cst_0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %cast = tensor.cast %cst_0 : tensor<2xi32> to tensor<?xi32>
  %0:2 = scf.forall (%arg2) = (1) to (2) step (1) shared_outs(%arg3 = %cst, %arg4 = %cast) -> (tensor<2xi32>, tensor<?xi32>) {
    %cast_1 = tensor.cast %arg4 : tensor<?xi32> to tensor<2xi32>
    %extracted_slice = tensor.extract_slice %cast_1[%arg2] [%arg2] [1] : tensor<2xi32> to tensor<?xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg0 into %arg3[%arg2] [%arg2] [%arg2] : tensor<?xi32> into tensor<2xi32>
      tensor.parallel_insert_slice %extracted_slice into %arg4[%arg2] [%arg2] [1] : tensor<?xi32> into tensor<?xi32>
    }
  }
  %dim = tensor.dim %0#1, %arg1 : tensor<?xi32>
  return %0#0, %dim : tensor<2xi32>, index
}
