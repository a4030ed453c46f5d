#map = affine_map<(d0)[s0] -> ((((d0 * s0) * 2) ceildiv s0) mod s0)>
func.func @f(%arg0: i2, %arg1: index) -> (index, i2) {
  %c-1_i2 = arith.constant -1 : i2
  %0 = arith.addi %c-1_i2, %arg0 overflow<nsw> : i2
  %c0_i2 = arith.constant 0 : i2
  %1 = arith.subi %c0_i2, %0 overflow<nsw> : i2
  %2 = affine.apply #map(%arg1)[%arg1]
  %c-1_i2_0 = arith.constant -1 : i2
  %3 = arith.addi %c-1_i2_0, %1 overflow<nsw, nuw> : i2
  %c-1_i2_1 = arith.constant -1 : i2
  %4 = arith.subi %3, %c-1_i2_1 overflow<nuw> : i2
  %5 = arith.subi %4, %c-1_i2_1 overflow<nuw> : i2
  return %2, %5 : index, i2
}
