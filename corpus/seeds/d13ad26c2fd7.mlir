#map = affine_map<(d0)[s0] -> (d0 floordiv s0)>
#map1 = affine_map<(d0)[s0] -> (d0 + s0 + s0, d0 + s0 + s0)>
#map2 = affine_map<()[s0] -> (s0 mod 8)>
func.func @f(%arg0: index, %arg1: index, %arg2: !shape.size) -> (index, index, !shape.size) {
  %0 = affine.apply #map(%arg1)[%arg0]
  %1 = affine.min #map1(%0)[%0]
  %2 = arith.subi %0, %1 overflow<nsw, nuw> : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c3_0 = arith.constant 3 : index
  %3 = shape.min %arg2, %arg2 : !shape.size, !shape.size -> !shape.size
  %4:2 = scf.for %arg3 = %c1 to %c3 step %c3_0 iter_args(%arg4 = %c3_0, %arg5 = %c3) -> (index, index) {
    %5 = affine.apply #map2()[%2]
    %idx1 = index.constant 1
    %c3_1 = arith.constant 3 : index
    %6 = index.ceildivu %idx1, %c3_1
    scf.yield %5, %6 : index, index
  }
  return %4#0, %4#1, %3 : index, index, !shape.size
}
