func.func @f(%arg0: bf16, %arg1: i8) -> (bf16, i16, bf16, bf16, index) {
  %cst = arith.constant dense<[1, 2]> : tensor<2xindex, "packed">
  %cst_0 = arith.constant -0.000000e+00 : bf16
  %cst_1 = arith.constant 1.000000e+00 : bf16
  %0 = arith.mulf %arg0, %cst_1 : bf16
  %1 = arith.addf %0, %arg0 : bf16
  %2 = arith.negf %1 : bf16
  %c0 = arith.constant 0 : index
  %3 = shape.get_extent %cst, %c0 : tensor<2xindex, "packed">, index -> index
  %4 = arith.addf %cst_0, %0 : bf16
  %5 = arith.extsi %arg1 : i8 to i16
  return %4, %5, %0, %2, %3 : bf16, i16, bf16, bf16, index
}
