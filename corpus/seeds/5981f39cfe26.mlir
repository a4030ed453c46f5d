func.func @f(%arg0: memref<f32>) -> (f32, f32) {
  %cst = arith.constant 0xFFA00000 : f32
  %0 = math.atanh %cst : f32
  %cst_0 = arith.constant 1.500000e+00 : f32
  %1 = math.erf %cst_0 : f32
  scf.execute_region {
    %cst_1 = arith.constant 3.875000e+01 : f32
    %2 = math.sin %cst_1 : f32
    memref.store %2, %arg0[] : memref<f32>
    scf.yield
  }
  return %0, %1 : f32, f32
}
