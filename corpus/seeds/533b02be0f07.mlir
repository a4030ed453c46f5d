func.func @f(%arg0: i1, %arg1: index) -> (tensor<i4>, tensor<i4>, f64, index) {
  %cst = arith.constant dense<7> : tensor<i4>
  %cst_0 = arith.constant dense<0> : tensor<i4>
  %0 = arith.select %arg0, %cst, %cst_0 : tensor<i4>
  %1 = arith.select %arg0, %cst_0, %0 : tensor<i4>
  %cst_1 = arith.constant 1.000000e+00 : f32
  %2 = arith.extf %cst_1 fastmath<nnan> : f32 to f64
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %3 = arith.muli %c-9223372036854775808, %arg1 overflow<nsw> : index
  %c-9223372036854775808_2 = arith.constant -9223372036854775808 : index
  %4 = arith.muli %3, %c-9223372036854775808_2 overflow<nsw> : index
  %c2 = arith.constant 2 : index
  %5 = arith.muli %4, %c2 overflow<nsw> : index
  return %0, %1, %2, %5 : tensor<i4>, tensor<i4>, f64, index
}
