func.func @f(%arg0: tensor<1x1xi8>, %arg1: tensor<1x1xi8>) -> tensor<?x?xi8> {
  %cast = tensor.cast %arg0 : tensor<1x1xi8> to tensor<?x?xi8>
  %0:2 = scf.forall (%arg2, %arg3) = (0, 1) to (1, 2) step (1, 1) shared_outs(%arg4 = %cast, %arg5 = %cast) -> (tensor<?x?xi8>, tensor<?x?xi8>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg5[0, 0] [1, 1] [1, 1] : tensor<1x1xi8> into tensor<?x?xi8>
    }
  }
  return %0#0 : tensor<?x?xi8>
}
// -----
func.func @step(%arg0: tensor<3x3x1xf16>, %arg1: tensor<?x?x?xf16>, %arg2: tensor<1x1xf16>, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: tensor<1x1x2xf16>) -> tensor<?x?x?xf16> {
  %cast = tensor.cast %arg0 : tensor<3x3x1xf16> to tensor<?x3x?xf16>
  %0:2 = scf.forall (%arg8, %arg9) = (%arg6, %arg5) to (%arg4, %arg4) step (1, %arg3) shared_outs(%arg10 = %cast, %arg11 = %arg1) -> (tensor<?x3x?xf16>, tensor<?x?x?xf16>) {
    %cast_0 = tensor.cast %arg2 : tensor<1x1xf16> to tensor<?x1xf16>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg7 into %arg11[%arg8, %arg9, 0] [1, 1, 2] [%arg3, %arg3, %arg3] : tensor<1x1x2xf16> into tensor<?x?x?xf16>
    }
  }
  return %0#1 : tensor<?x?x?xf16>
}
// -----
func.func @step(%arg0: index, %arg1: tensor<4x?x2xindex>, %arg2: tensor<?x?x?xindex>, %arg3: index) -> (tensor<?x?x?xindex>, tensor<?x?x?xindex>) {
  %c4 = arith.constant 4 : index
  %cast = tensor.cast %arg1 : tensor<4x?x2xindex> to tensor<?x?x?xindex>
  %c1 = arith.constant 1 : index
  %0:2 = scf.forall (%arg4, %arg5) = (%arg0, 2) to (%c4, 3) step (%c4, %c4) shared_outs(%arg6 = %cast, %arg7 = %arg2) -> (tensor<?x?x?xindex>, tensor<?x?x?xindex>) {
    %extracted_slice = tensor.extract_slice %arg7[%arg4, %arg5, %arg3] [%arg4, %arg4, %arg5] [%c4, %arg4, %c1] : tensor<?x?x?xindex> to tensor<?x?x?xindex>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %extracted_slice into %arg7[%arg4, %arg5, %arg3] [%arg4, %arg4, %arg5] [%c4, %arg4, %c1] : tensor<?x?x?xindex> into tensor<?x?x?xindex>
    }
  }
  return %0#0, %0#1 : tensor<?x?x?xindex>, tensor<?x?x?xindex>
}
