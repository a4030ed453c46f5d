func.func @f(%arg0: complex<f6E3M2FN>, %arg1: f6E3M2FN, %arg2: f6E3M2FN, %arg3: memref<?x?xi8>, %arg4: index, %arg5: i8) -> (complex<f6E3M2FN>, f6E3M2FN) {
  %cst = complex.constant [1.000000e+00 : f6E3M2FN, 0.000000e+00 : f6E3M2FN] : complex<f6E3M2FN>
  %0 = complex.div %arg0, %cst : complex<f6E3M2FN>
  %1 = complex.create %arg1, %arg2 : complex<f6E3M2FN>
  %2 = complex.neg %1 : complex<f6E3M2FN>
  %3 = complex.im %2 : complex<f6E3M2FN>
  %4 = bufferization.clone %arg3 : memref<?x?xi8> to memref<?x?xi8>
  %c2 = arith.constant 2 : index
  %alloca = memref.alloca(%arg4, %c2) : memref<?x?xi8>
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  memref.store %arg5, %alloca[%c0, %c0_0] : memref<?x?xi8>
  memref.dealloc %4 : memref<?x?xi8>
  return %0, %3 : complex<f6E3M2FN>, f6E3M2FN
}
