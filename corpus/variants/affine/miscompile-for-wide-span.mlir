func.func @f(%arg0: i8, %arg1: i8) -> i8 {
  %0:2 = affine.for %arg2 = -9223372036854775807 to 3 step 9223372036854775807 iter_args(%arg3 = %arg0, %arg4 = %arg0) -> (i8, i8) {
    affine.yield %arg1, %arg4 : i8, i8
  }
  return %0#0 : i8
}
