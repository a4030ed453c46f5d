func.func @f(%arg0: f32, %arg1: index) -> f32 {
  %0 = scf.execute_region -> f32 no_inline {
    %cst = arith.constant -7.500000e-01 : f32
    %2 = math.exp %cst : f32
    scf.yield %2 : f32
  }
  %c-80_i8 = arith.constant -80 : i8
  %1:2 = scf.execute_region -> (f32, i8) {
    %c7 = arith.constant 7 : index
    %2 = arith.remui %arg1, %c7 : index
    %c1_i8 = arith.constant 1 : i8
    %3 = arith.ceildivsi %c-80_i8, %c1_i8 : i8
    %4 = ub.poison : i8
    %5 = arith.remsi %3, %4 : i8
    scf.yield %0, %5 : f32, i8
  }
  return %1#0 : f32
}
