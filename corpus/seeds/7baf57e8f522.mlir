#map = affine_map<()[s0, s1, s2] -> (s0 floordiv s1, s2, (s0 floordiv s1) ceildiv 3)>
#map1 = affine_map<()[s0, s1, s2, s3] -> ((s0 floordiv s1) * s1 + s0 mod s1, s2, s3 floordiv s1)>
#map2 = affine_map<(d0)[s0] -> (d0, (d0 + (d0 floordiv s0) mod s0 - 1) ceildiv s0)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %c7 = arith.constant 7 : index
  %0 = affine.min #map()[%arg0, %c7, %arg1]
  %c3 = arith.constant 3 : index
  %c-3 = arith.constant -3 : index
  %1 = affine.min #map1()[%0, %c3, %0, %c-3]
  %c8 = arith.constant 8 : index
  %2 = affine.min #map2(%1)[%c8]
  return %2 : index
}
