func.func @f(%arg0: f32, %arg1: f32, %arg2: i1, %arg3: f32) -> (f32, f32, f32) {
  %0 = complex.create %arg1, %arg0 : complex<f32>
  %1 = complex.re %0 : complex<f32>
  %true = arith.constant true
  %2 = arith.xori %arg2, %true : i1
  %3 = arith.select %2, %arg1, %arg3 : f32
  %4 = complex.neg %0 : complex<f32>
  %5 = complex.re %4 : complex<f32>
  return %1, %3, %5 : f32, f32, f32
}
