func.func @f(%arg0: tensor<?x?xvector<3xi8>>, %arg1: i8, %arg2: f32, %arg3: f32, %arg4: f32) -> (tensor<?x?xvector<3xi8>>, i8) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c3_0 = arith.constant 3 : index
  %0:2 = scf.for %arg5 = %c0 to %c3 step %c3_0 iter_args(%arg6 = %arg0, %arg7 = %arg1) -> (tensor<?x?xvector<3xi8>>, i8) {
    %1 = arith.negf %arg2 : f32
    %2 = arith.negf %arg3 : f32
    %3 = arith.mulf %1, %2 : f32
    %4 = arith.negf %3 fastmath<fast> : f32
    %5 = arith.negf %arg4 fastmath<fast> : f32
    %6 = arith.remf %4, %5 : f32
    scf.yield %arg6, %arg7 : tensor<?x?xvector<3xi8>>, i8
  }
  return %0#0, %0#1 : tensor<?x?xvector<3xi8>>, i8
}
