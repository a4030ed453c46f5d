#map = affine_map<(d0)[s0] -> (s0, (d0 floordiv 4) * 4 + d0 mod 4)>
#map1 = affine_map<(d0)[s0] -> (s0, d0)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<()[s0] -> (s0)>
#map4 = affine_map<(d0)[s0] -> (0, d0 + s0 + 8)>
#map5 = affine_map<()[s0] -> (0, -s0, s0)>
#map6 = affine_map<(d0, d1)[s0] -> (d0, d1 * s0, d1)>
#map7 = affine_map<(d0)[s0] -> (d0, s0)>
func.func @f(%arg0: index, %arg1: memref<6xindex>, %arg2: index) -> (vector<1xindex>, index) {
  %0 = affine.max #map(%arg0)[%arg0]
  %1 = affine.max #map1(%arg0)[%0]
  %2 = affine.max #map2(%0, %1)
  %3 = affine.max #map3()[%2]
  %4 = affine.vector_load %arg1[(%0 + symbol(%3)) mod 6] : memref<6xindex>, vector<1xindex>
  %5 = affine.max #map4(%1)[%3]
  %6 = affine.max #map5()[%5]
  %7 = affine.max #map3()[%6]
  %c4 = arith.constant 4 : index
  %8 = affine.max #map6(%7, %7)[%c4]
  %9 = affine.max #map7(%arg2)[%8]
  return %4, %9 : vector<1xindex>, index
}
