func.func @f(%arg0: i1, %arg1: memref<2x1x2xi32>, %arg2: memref<?x?x2xi32>, %arg3: memref<i1>, %arg4: memref<3x?x?xi32, strided<[1, 1, 1], offset: ?>>) {
  %cast = memref.cast %arg4 : memref<3x?x?xi32, strided<[1, 1, 1], offset: ?>> to memref<?x1x1xi32>
  scf.if %arg0 {
    scf.if %arg0 {
      %cast_0 = memref.cast %cast : memref<?x1x1xi32> to memref<?x1x1xi32>
      scf.execute_region {
        linalg.conv_1d_ncw_fcw ins(%arg1, %cast_0 : memref<2x1x2xi32>, memref<?x1x1xi32>) outs(%arg2 : memref<?x?x2xi32>)
        memref.store %arg0, %arg3[] : memref<i1>
        scf.yield
      }
    } else {
    }
  }
  return
}
