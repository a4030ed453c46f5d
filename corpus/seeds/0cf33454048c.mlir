#map = affine_map<(d0, d1) -> (d1 - 1, d0)>
#map1 = affine_map<()[s0] -> (s0 + 3)>
#map2 = affine_map<(d0)[s0] -> ((d0 + s0 + (d0 + s0) ceildiv 3 + s0) floordiv s0)>
func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: f32, %arg4: i32, %arg5: memref<4x4xi32>, %arg6: memref<4x?x0x4xi32>, %arg7: memref<4x?x4x0xi32, 3>) -> (f32, index, i16, i16, f32) {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0:3 = affine.for %arg8 = max #map(%arg0, %c-9223372036854775808) to #map1()[%arg0] iter_args(%arg9 = %arg4, %arg10 = %arg3, %arg11 = %arg4) -> (i32, f32, i32) {
    affine.yield %arg11, %arg2, %arg11 : i32, f32, i32
  }
  %1 = arith.trunci %0#2 : i32 to i16
  %2 = arith.trunci %0#2 : i32 to i16
  %3 = arith.sitofp %1 : i16 to f32
  %4 = affine.apply #map2(%arg0)[%arg1]
  %low, %high = arith.mului_extended %4, %arg0 : index
  %5 = arith.fptoui %3 : f32 to i16
  %6 = arith.truncf %3 : f32 to bf16
  %7 = arith.extf %6 : bf16 to f64
  linalg.broadcast ins(%arg5 : memref<4x4xi32>) outs(%arg6 : memref<4x?x0x4xi32>) dimensions = [2, 1] 
  %8 = ub.poison : memref<4x?x4x0xi32, 1>
  linalg.transpose ins(%arg6 : memref<4x?x0x4xi32>) outs(%8 : memref<4x?x4x0xi32, 1>) permutation = [3, 1, 0, 2] 
  linalg.broadcast ins(%8 : memref<4x?x4x0xi32, 1>) outs(%arg7 : memref<4x?x4x0xi32, 3>) dimensions = [] 
  %9 = arith.truncf %7 : f64 to f32
  return %9, %low, %2, %5, %0#1 : f32, index, i16, i16, f32
}
