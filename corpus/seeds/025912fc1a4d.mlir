#map = affine_map<(d0, d1, d2)[s0] -> (d0 * 3 + s0 + d1 * 3 + d2)>
func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: memref<1xcomplex<f32>, strided<[?], offset: ?>, 3>, %arg4: complex<f32>, %arg5: index, %arg6: index, %arg7: index, %arg8: index, %arg9: memref<4x2xcomplex<f32>, 1>, %arg10: index, %arg11: index, %arg12: memref<2x1x3xcomplex<f32>, #map>, %arg13: vector<1x3xi4>) -> vector<1x3xi4> {
  scf.parallel (%arg14) = (%arg0) to (%arg1) step (%arg2) {
    %1 = arith.cmpi ugt, %arg14, %arg2 : index
    memref.store %arg4, %arg3[%arg14] : memref<1xcomplex<f32>, strided<[?], offset: ?>, 3>
    scf.reduce 
  }
  %0 = scf.execute_region -> vector<1x3xi4> {
    scf.parallel (%arg14) = (%arg5) to (%arg6) step (%arg7) {
      scf.parallel (%arg15) = (%arg5) to (%arg2) step (%arg8) {
        memref.store %arg4, %arg9[%arg14, %arg15] : memref<4x2xcomplex<f32>, 1>
        scf.reduce 
      }
      scf.reduce 
    }
    scf.parallel (%arg14) = (%arg0) to (%arg2) step (%arg11) {
      scf.parallel (%arg15, %arg16) = (%arg5, %arg5) to (%arg8, %arg10) step (%arg8, %arg11) {
        memref.store %arg4, %arg12[%arg14, %arg15, %arg16] : memref<2x1x3xcomplex<f32>, #map>
        scf.reduce 
      }
      scf.reduce 
    }
    scf.yield %arg13 : vector<1x3xi4>
  }
  return %0 : vector<1x3xi4>
}
