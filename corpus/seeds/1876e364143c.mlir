func.func @f(%arg0: memref<i32>, %arg1: memref<?x?x1x1x2xi1, strided<[4, 2, 2, ?, 1], offset: ?>, 1>, %arg2: memref<2x?x1x2x1xi1>, %arg3: i1, %arg4: i1, %arg5: memref<2x1x1x1x1xi1>, %arg6: i32, %arg7: f32, %arg8: memref<i32, strided<[], offset: ?>>) -> i64 {
  linalg.broadcast ins(%arg8 : memref<i32, strided<[], offset: ?>>) outs(%arg8 : memref<i32, strided<[], offset: ?>>) dimensions = [] 
  linalg.copy ins(%arg8 : memref<i32, strided<[], offset: ?>>) outs(%arg0 : memref<i32>)
  %cast = memref.cast %arg2 : memref<2x?x1x2x1xi1> to memref<?x?x1x2x1xi1>
  %0 = ub.poison : f32
  %1 = complex.create %arg7, %0 : complex<f32>
  %2 = complex.bitcast %1 : complex<f32> to f64
  %3 = arith.bitcast %2 : f64 to i64
  linalg.conv_3d_ndhwc_dhwcf_q ins(%arg1, %cast, %arg3, %arg4 : memref<?x?x1x1x2xi1, strided<[4, 2, 2, ?, 1], offset: ?>, 1>, memref<?x?x1x2x1xi1>, i1, i1) outs(%arg5 : memref<2x1x1x1x1xi1>)
  return %3 : i64
}
