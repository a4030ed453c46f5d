func.func @f() -> (i1, i1, tensor<f64>, f64, i1, f64, f64) {
  %cst = arith.constant dense<1.000000e+00> : tensor<f64>
  %extracted_slice = tensor.extract_slice %cst[] [] [] : tensor<f64> to tensor<f64>
  %0 = math.floor %extracted_slice : tensor<f64>
  %cst_0 = arith.constant -0.000000e+00 : f64
  %1 = math.isnormal %cst_0 : f64
  %2 = math.isnormal %0 : tensor<f64>
  %extracted = tensor.extract %2[] : tensor<i1>
  %extracted_slice_1 = tensor.extract_slice %0[] [] [] : tensor<f64> to tensor<f64>
  %cst_2 = arith.constant 5.900000e+01 : f64
  %3 = math.expm1 %cst_2 : f64
  %cst_3 = arith.constant -3.000000e+00 : f64
  %4 = math.isinf %cst_3 : f64
  %cst_4 = arith.constant -1.000000e+00 : f64
  %5 = math.sinh %cst_4 : f64
  %6 = math.round %5 : f64
  %cst_5 = arith.constant -1.000000e+00 : f64
  %7 = math.trunc %cst_5 : f64
  return %1, %extracted, %extracted_slice_1, %3, %4, %6, %7 : i1, i1, tensor<f64>, f64, i1, f64, f64
}
