#map = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: memref<2x5xf64, strided<[?, 2]>>, %arg1: index, %arg2: vector<1xi1>, %arg3: f64, %arg4: tensor<2x1xf32>, %arg5: vector<2xf32>) -> tensor<2x1xf32> {
  %c7 = arith.constant 7 : index
  %c4 = arith.constant 4 : index
  %0 = arith.subi %c7, %c4 : index
  %1 = vector.from_elements %arg3 : vector<1xf64>
  vector.maskedstore %arg0[%arg1, %0], %arg2, %1 : memref<2x5xf64, strided<[?, 2]>>, vector<1xi1>, vector<1xf64>
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %2 = vector.constant_mask [2] : vector<2xi1>
  %3 = vector.transfer_write %arg5, %arg4[%c0, %c0_0], %2 {in_bounds = [true], permutation_map = #map} : vector<2xf32>, tensor<2x1xf32>
  %4 = vector.transfer_write %arg5, %3[%c0, %c0_0] {permutation_map = #map} : vector<2xf32>, tensor<2x1xf32>
  %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
  %5 = vector.transfer_write %cst, %4[%c0, %c0_0], %2 {in_bounds = [true], permutation_map = #map} : vector<2xf32>, tensor<2x1xf32>
  %c0_1 = arith.constant 0 : index
  %6 = vector.transfer_write %arg5, %5[%c0, %c0_1], %2 {in_bounds = [true], permutation_map = #map} : vector<2xf32>, tensor<2x1xf32>
  return %6 : tensor<2x1xf32>
}
