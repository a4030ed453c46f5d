func.func @f(%arg0: tensor<2xf64>, %arg1: tensor<*xi1>, %arg2: index, %arg3: memref<3x3xvector<1xi8>>, %arg4: i8, %arg5: tensor<*xi1>) -> (tensor<*xi1>, index, vector<1xi8>, i8) {
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = scf.for %arg6 = %c2 to %c1 step %c3 iter_args(%arg7 = %arg1) -> (tensor<*xi1>) {
    scf.yield %arg5 : tensor<*xi1>
  }
  %cst = arith.constant 4.000000e+00 : f64
  %splat = tensor.splat %cst : tensor<3xf64, "packed">
  %dim = tensor.dim %splat, %arg2 : tensor<3xf64, "packed">
  %assume_align = memref.assume_alignment %arg3, 1 : memref<3x3xvector<1xi8>>
  %c0 = arith.constant 0 : index
  %1 = memref.load %assume_align[%c0, %c1] : memref<3x3xvector<1xi8>>
  %2 = memref.alloca_scope  -> (i8) {
    %assume_align_0 = memref.assume_alignment %assume_align, 1 : memref<3x3xvector<1xi8>>
    %cast = memref.cast %assume_align_0 : memref<3x3xvector<1xi8>> to memref<*xvector<1xi8>>
    %cast_1 = memref.cast %cast : memref<*xvector<1xi8>> to memref<3x3xvector<1xi8>>
    memref.alloca_scope.return %arg4 : i8
  }
  return %0, %dim, %1, %2 : tensor<*xi1>, index, vector<1xi8>, i8
}
