#map = affine_map<(d0)[s0] -> (d0 * s0 + 5)>
func.func @f(%arg0: tensor<?x?xindex>, %arg1: tensor<1x?xindex>, %arg2: memref<?xindex, #map>, %arg3: f32, %arg4: index, %arg5: index, %arg6: index) -> tensor<?x?xindex> {
  %0:2 = scf.forall (%arg7, %arg8) = (0, 0) to (%arg6, 6) step (3, 3) shared_outs(%arg9 = %arg0, %arg10 = %arg0) -> (tensor<?x?xindex>, tensor<?x?xindex>) {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg9[%arg7, %arg8] [1, %arg4] [%arg5, %c1] : tensor<1x?xindex> into tensor<?x?xindex>
      tensor.parallel_insert_slice %arg9 into %arg10[%arg7, 3] [%c1_0, %c1_1] [1, 1] : tensor<?x?xindex> into tensor<?x?xindex>
    }
  }
  scf.forall (%arg7) = (2) to (5) step (3) {
    %cst = arith.constant -0.000000e+00 : f32
    %1 = arith.addf %arg3, %cst : f32
    %2 = arith.minimumf %1, %cst : f32
    %c-1 = arith.constant -1 : index
    %3 = arith.subi %arg7, %c-1 : index
    %4 = arith.subi %c-1, %3 : index
    memref.store %arg7, %arg2[%arg7] : memref<?xindex, #map>
  }
  return %0#1 : tensor<?x?xindex>
}
