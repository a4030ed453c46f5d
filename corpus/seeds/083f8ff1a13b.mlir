func.func @f(%arg0: i1, %arg1: f64) -> (tensor<3xbf16>, f64) {
  %true = arith.constant true
  cf.assert %true, "holds"
  cf.assert %arg0, "holds"
  %cst = arith.constant dense<2.560000e+02> : tensor<3xbf16>
  %cst_0 = arith.constant 1.000000e+00 : f64
  %0 = arith.divf %arg1, %cst_0 : f64
  return %cst, %0 : tensor<3xbf16>, f64
}
