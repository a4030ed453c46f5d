#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @f(%arg0: memref<4x2x2xf64, 1>, %arg1: f64, %arg2: i8) {
  linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : memref<4x2x2xf64, 1>) outs(%arg0 : memref<4x2x2xf64, 1>) {
  ^bb0(%in: f64, %out: f64):
    %0 = arith.trunci %arg2 : i8 to i3
    %1 = arith.extui %0 : i3 to i32
    %2 = arith.subf %out, %out : f64
    linalg.yield %2 : f64
  }
  %cast = memref.cast %arg0 : memref<4x2x2xf64, 1> to memref<?x?x?xf64, 1>
  %true = arith.constant true
  scf.if %true {
    linalg.abs ins(%cast : memref<?x?x?xf64, 1>) outs(%arg0 : memref<4x2x2xf64, 1>)
  } else {
  }
  return
}
