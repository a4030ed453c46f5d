func.func @f(%arg0: tensor<bf16>, %arg1: i8, %arg2: i8) -> (tensor<bf16>, i8, i8) {
  %cst = arith.constant dense<0.000000e+00> : tensor<bf16>
  %0 = arith.minimumf %cst, %arg0 : tensor<bf16>
  %1 = arith.minimumf %0, %arg0 : tensor<bf16>
  %c127_i8 = arith.constant 127 : i8
  %2 = arith.addi %arg1, %c127_i8 : i8
  %c40_i8 = arith.constant 40 : i8
  %3 = arith.addi %2, %c40_i8 overflow<nsw> : i8
  %c2_i8 = arith.constant 2 : i8
  %4 = arith.addi %arg2, %c2_i8 overflow<nsw, nuw> : i8
  %c-128_i8 = arith.constant -128 : i8
  %5 = arith.addi %c-128_i8, %4 : i8
  %c-128_i8_0 = arith.constant -128 : i8
  %6 = arith.subi %3, %c-128_i8_0 : i8
  %c0_i8 = arith.constant 0 : i8
  %7 = arith.subi %6, %c0_i8 : i8
  %c72_i8 = arith.constant 72 : i8
  %8 = arith.subi %7, %c72_i8 overflow<nuw> : i8
  %c12_i8 = arith.constant 12 : i8
  %9 = arith.subi %8, %c12_i8 : i8
  return %1, %5, %9 : tensor<bf16>, i8, i8
}
