func.func @f(%arg0: index, %arg1: tensor<*xi1>, %arg2: i1, %arg3: i1, %arg4: tensor<*xi1>, %arg5: index) -> (tensor<*xi1>, tensor<*xi1>, tensor<*xi1>) {
  %c8630471925118792448 = arith.constant 8630471925118792448 : index
  %0:3 = scf.while (%arg6 = %c8630471925118792448, %arg7 = %arg4) : (index, tensor<*xi1>) -> (index, tensor<*xi1>, tensor<*xi1>) {
    scf.condition(%arg3) %arg6, %arg7, %arg7 : index, tensor<*xi1>, tensor<*xi1>
  } do {
  ^bb0(%arg6: index, %arg7: tensor<*xi1>, %arg8: tensor<*xi1>):
    %c1 = arith.constant 1 : index
    %2 = arith.addi %c1, %arg6 : index
    scf.yield %2, %arg8 : index, tensor<*xi1>
  }
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %1:2 = scf.for %arg6 = %c0 to %arg5 step %c3 iter_args(%arg7 = %0#1, %arg8 = %arg4) -> (tensor<*xi1>, tensor<*xi1>) {
    %2:2 = scf.execute_region -> (tensor<*xi1>, tensor<*xi1>) {
      %3 = arith.cmpi eq, %arg0, %0#0 : index
      cf.cond_br %3, ^bb3(%arg7 : tensor<*xi1>), ^bb1(%arg8 : tensor<*xi1>)
    ^bb1(%4: tensor<*xi1>):  // pred: ^bb0
      ub.unreachable
    ^bb2(%5: tensor<*xi1>):  // no predecessors
      cf.br ^bb3(%arg1 : tensor<*xi1>)
    ^bb3(%6: tensor<*xi1>):  // 2 preds: ^bb0, ^bb2
      cf.cond_br %arg2, ^bb4(%6 : tensor<*xi1>), ^bb4(%6 : tensor<*xi1>)
    ^bb4(%7: tensor<*xi1>):  // 2 preds: ^bb3, ^bb3
      scf.yield %7, %7 : tensor<*xi1>, tensor<*xi1>
    }
    scf.yield %2#0, %2#1 : tensor<*xi1>, tensor<*xi1>
  }
  return %0#2, %1#1, %1#0 : tensor<*xi1>, tensor<*xi1>, tensor<*xi1>
}
