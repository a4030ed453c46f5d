#map = affine_map<(d0) -> (d0, 0)>
func.func @f() -> (f16, vector<1x2xf16>) {
  %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf16>
  %0 = vector.extract %cst[0] : f16 from vector<2xf16>
  %cst_0 = arith.constant dense<-1.000000e+00> : tensor<1xf16>
  %c0 = arith.constant 0 : index
  %cst_1 = arith.constant dense<5.960460e-08> : vector<1xf16>
  %1 = vector.transfer_write %cst_1, %cst_0[%c0] : vector<1xf16>, tensor<1xf16>
  %c0_2 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %2 = vector.create_mask %c1 : vector<1xi1>
  %cst_3 = arith.constant 5.960460e-08 : f16
  %3 = vector.transfer_read %1[%c0_2], %cst_3, %2 {permutation_map = #map} : tensor<1xf16>, vector<1x2xf16>
  return %0, %3 : f16, vector<1x2xf16>
}
