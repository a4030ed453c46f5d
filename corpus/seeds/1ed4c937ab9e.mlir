func.func @f(%arg0: f32, %arg1: index, %arg2: index, %arg3: i64) -> (f32, i8, index) {
  %cst = arith.constant 5.800000e+01 : f32
  %0 = math.powf %arg0, %cst : f32
  %c3 = arith.constant 3 : index
  %alloca = memref.alloca(%arg1, %arg2, %c3) : memref<?x?x?xi64>
  %c0 = arith.constant 0 : index
  memref.store %arg3, %alloca[%c0, %arg1, %arg1] : memref<?x?x?xi64>
  %1 = arith.trunci %arg3 : i64 to i8
  %2 = arith.extsi %1 : i8 to i33
  %3 = arith.trunci %2 : i33 to i8
  %4 = arith.extui %3 : i8 to i33
  %5 = arith.trunci %4 : i33 to i8
  %6 = index.divs %c0, %c3
  return %0, %5, %6 : f32, i8, index
}
