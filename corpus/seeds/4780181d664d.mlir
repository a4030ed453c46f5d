func.func @f(%arg0: index, %arg1: memref<?x1x3xi32>, %arg2: memref<1x1x2x2x1xi8, 3>, %arg3: memref<1x2x1xi8, 3>, %arg4: memref<1x1x1x2x1xi8, 3>, %arg5: index, %arg6: memref<?xi32>) -> (index, index, index) {
  %cast = memref.cast %arg6 : memref<?xi32> to memref<1xi32>
  %c1 = arith.constant 1 : index
  linalg.pooling_nwc_max_unsigned ins(%arg1, %cast : memref<?x1x3xi32>, memref<1xi32>) outs(%arg1 : memref<?x1x3xi32>)
  %false = arith.constant false
  %0:3 = scf.if %false -> (index, index, index) {
    scf.yield %c1, %arg0, %c1 : index, index, index
  } else {
    %cast_0 = memref.cast %arg2 : memref<1x1x2x2x1xi8, 3> to memref<1x1x?x2x1xi8, 3>
    linalg.pooling_ndhwc_max ins(%cast_0, %arg3 : memref<1x1x?x2x1xi8, 3>, memref<1x2x1xi8, 3>) outs(%arg4 : memref<1x1x1x2x1xi8, 3>)
    %1:3 = scf.while (%arg7 = %c1) : (index) -> (index, index, index) {
      %2 = arith.cmpi ne, %arg7, %arg0 : index
      scf.condition(%2) %arg7, %arg7, %arg7 : index, index, index
    } do {
    ^bb0(%arg7: index, %arg8: index, %arg9: index):
      scf.yield %arg5 : index
    }
    scf.yield %1#0, %1#1, %1#2 : index, index, index
  }
  return %0#0, %0#1, %0#2 : index, index, index
}
