func.func @f(%arg0: memref<1xi8>, %arg1: i8) {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  affine.store %arg1, %arg0[%c-9223372036854775808] : memref<1xi8>
  return
}
// -----
#map = affine_map<(d0)[s0] -> ((d0 + 3) * s0 - s0)>
func.func @f(%arg0: index) -> index {
  %c9223372036854775806 = arith.constant 9223372036854775806 : index
  %0 = affine.apply #map(%c9223372036854775806)[%arg0]
  return %0 : index
}
