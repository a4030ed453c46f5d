func.func @f(%arg0: i8, %arg1: i8) -> i8 {
  %c-128_i8 = arith.constant -128 : i8
  %c0_i8 = arith.constant 0 : i8
  %0 = scf.for %arg2 = %c-128_i8 to %c0_i8 step %arg1 iter_args(%arg3 = %arg1) -> (i8)  : i8 {
    scf.yield %arg0 : i8
  }
  return %0 : i8
}
// -----
func.func @f(%arg0: i8, %arg1: i8, %arg2: index) -> i8 {
  %c5254096108717608592 = arith.constant 5254096108717608592 : index
  %c-6424660947762832781 = arith.constant -6424660947762832781 : index
  %0 = scf.for %arg3 = %c-6424660947762832781 to %c5254096108717608592 step %arg2 iter_args(%arg4 = %arg0) -> (i8) {
    scf.yield %arg1 : i8
  }
  return %0 : i8
}
