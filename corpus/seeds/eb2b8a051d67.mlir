func.func @f(%arg0: memref<f32>) {
  %c0 = arith.constant 0 : index
  scf.index_switch %c0 
  default {
    %cst = arith.constant -3.000000e+00 : f32
    %0 = arith.remf %cst, %cst : f32
    %1 = arith.remf %0, %cst fastmath<ninf,contract> : f32
    memref.store %1, %arg0[] : memref<f32>
  }
  return
}
