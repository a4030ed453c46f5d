#map = affine_map<(d0, d1) -> (d0, d1 - 2, d1 * 2 - 2)>
func.func @f(%arg0: i8, %arg1: index, %arg2: memref<index>) {
  %0 = arith.cmpi sle, %arg0, %arg0 : i8
  scf.if %0 {
    %1 = affine.min #map(%arg1, %arg1)
    memref.store %1, %arg2[] : memref<index>
  }
  return
}
