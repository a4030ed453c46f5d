func.func @f(%arg0: f32, %arg1: memref<?xf32, strided<[?], offset: 1>, 1>) -> f32 {
  %c-128_i8 = arith.constant -128 : i8
  %c-36_i8 = arith.constant -36 : i8
  %c127_i8 = arith.constant 127 : i8
  %0:2 = scf.for %arg2 = %c-128_i8 to %c-36_i8 step %c127_i8 iter_args(%arg3 = %arg0, %arg4 = %arg0) -> (f32, f32)  : i8 {
    %c3 = arith.constant 3 : index
    %alloca = memref.alloca(%c3) : memref<?xf32>
    %c0 = arith.constant 0 : index
    memref.store %arg4, %alloca[%c0] : memref<?xf32>
    %1 = memref.load %alloca[%c0] : memref<?xf32>
    linalg.softmax dimension(0) ins(%alloca : memref<?xf32>) outs(%arg1 : memref<?xf32, strided<[?], offset: 1>, 1>)
    %cst = arith.constant 2.555000e+02 : f32
    scf.yield %cst, %arg4 : f32, f32
  }
  return %0#1 : f32
}
