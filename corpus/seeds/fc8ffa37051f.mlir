func.func @f(%arg0: memref<?x?x?x?xi8>, %arg1: memref<1x?xi8>, %arg2: memref<3x3x?x3xi8, strided<[1, 1, 1, 1]>>, %arg3: memref<1x1x1x?x?xi8>) -> memref<1x1x1x?x?xi8> {
  %cast = memref.cast %arg2 : memref<3x3x?x3xi8, strided<[1, 1, 1, 1]>> to memref<?x?x?x?xi8>
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c3_0 = arith.constant 3 : index
  %0 = scf.for %arg4 = %c0 to %c3 step %c3_0 iter_args(%arg5 = %arg3) -> (memref<1x1x1x?x?xi8>) {
    linalg.pooling_nhwc_max ins(%cast, %arg1 : memref<?x?x?x?xi8>, memref<1x?xi8>) outs(%arg0 : memref<?x?x?x?xi8>)
    %c0_1 = arith.constant 0 : index
    %dim = memref.dim %arg1, %c0_1 : memref<1x?xi8>
    %c1 = arith.constant 1 : index
    %expand_shape = memref.expand_shape %arg1 [[0, 1], [2, 3, 4]] output_shape [1, 1, 1, %c1, %dim] : memref<1x?xi8> into memref<1x1x1x?x?xi8>
    scf.yield %expand_shape : memref<1x1x1x?x?xi8>
  }
  return %0 : memref<1x1x1x?x?xi8>
}
