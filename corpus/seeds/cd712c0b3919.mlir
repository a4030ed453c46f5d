func.func @f(%arg0: tensor<8x2xf32>, %arg1: i8, %arg2: index) -> (tensor<8x2xf32>, tensor<8x2xf32>, tensor<8x2xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>, index) {
  %c-2_i8 = arith.constant -2 : i8
  %c2_i8 = arith.constant 2 : i8
  %0 = arith.addi %c-2_i8, %c2_i8 : i8
  %c6_i8 = arith.constant 6 : i8
  %c4_i8 = arith.constant 4 : i8
  %1 = arith.subi %c6_i8, %c4_i8 : i8
  %c1_i8 = arith.constant 1 : i8
  %cast = tensor.cast %arg0 : tensor<8x2xf32> to tensor<?x?xf32>
  %2:4 = scf.for %arg3 = %0 to %1 step %c1_i8 iter_args(%arg4 = %arg0, %arg5 = %arg0, %arg6 = %arg0, %arg7 = %cast) -> (tensor<8x2xf32>, tensor<8x2xf32>, tensor<8x2xf32>, tensor<?x?xf32>)  : i8 {
    scf.yield %arg6, %arg5, %arg6, %arg7 : tensor<8x2xf32>, tensor<8x2xf32>, tensor<8x2xf32>, tensor<?x?xf32>
  }
  %c-2_i8_0 = arith.constant -2 : i8
  %c3_i8 = arith.constant 3 : i8
  %3:4 = scf.for %arg3 = %arg1 to %c-2_i8_0 step %c3_i8 iter_args(%arg4 = %2#3, %arg5 = %2#3, %arg6 = %2#3, %arg7 = %2#3) -> (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>)  : i8 {
    scf.yield %arg7, %arg7, %arg7, %arg7 : tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>
  }
  %dim = tensor.dim %3#2, %arg2 : tensor<?x?xf32>
  return %2#0, %2#1, %2#2, %3#0, %3#1, %3#3, %dim : tensor<8x2xf32>, tensor<8x2xf32>, tensor<8x2xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>, index
}
