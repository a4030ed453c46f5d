func.func @f(%arg0: memref<2x2xi8>, %arg1: memref<i8, "scratch">) -> (i8, memref<2x2xi8>, memref<1xi8, "scratch">, memref<2x2xi8>) {
  %c2 = arith.constant 2 : index
  %0 = ub.poison : memref<2x2xi8>
  %c-1_i8 = arith.constant -1 : i8
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %1 = scf.for %arg2 = %c1 to %c0 step %c3 iter_args(%arg3 = %0) -> (memref<2x2xi8>) {
    %collapse_shape_2 = memref.collapse_shape %arg0 [[0], [1]] : memref<2x2xi8> into memref<2x2xi8>
    scf.yield %collapse_shape_2 : memref<2x2xi8>
  }
  %subview = memref.subview %0[0, 0] [2, %c2] [1, 1] : memref<2x2xi8> to memref<2x?xi8, strided<[2, 1]>>
  %cast = memref.cast %subview : memref<2x?xi8, strided<[2, 1]>> to memref<2x2xi8>
  %c1_0 = arith.constant 1 : index
  %c0_1 = arith.constant 0 : index
  affine.store %c-1_i8, %0[symbol(%c0_1) - 1, symbol(%c1_0)] : memref<2x2xi8>
  %2 = memref.load %cast[%c1_0, %c0_1] : memref<2x2xi8>
  %collapse_shape = memref.collapse_shape %cast [[0], [1]] : memref<2x2xi8> into memref<2x2xi8>
  %expand_shape = memref.expand_shape %arg1 [] output_shape [1] : memref<i8, "scratch"> into memref<1xi8, "scratch">
  return %2, %collapse_shape, %expand_shape, %1 : i8, memref<2x2xi8>, memref<1xi8, "scratch">, memref<2x2xi8>
}
