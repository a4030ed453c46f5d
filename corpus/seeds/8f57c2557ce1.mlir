func.func @f(%arg0: tensor<?x2x2xf64>, %arg1: i1) -> (index, index, index, !shape.witness, tensor<1xindex>) {
  %0 = scf.execute_region -> tensor<?xindex> {
    %5 = shape.shape_of %arg0 : tensor<?x2x2xf64> -> tensor<?xindex>
    %cst = complex.constant [0.000000e+00 : bf16, 1.000980e-01 : bf16] : complex<bf16>
    %6 = complex.log %cst : complex<bf16>
    %7 = complex.exp %6 fastmath<nnan,ninf> : complex<bf16>
    %8 = complex.log %7 fastmath<nnan,ninf,nsz> : complex<bf16>
    scf.yield %5 : tensor<?xindex>
  }
  %1 = shape.const_shape [2] : tensor<1xindex>
  cf.cond_br %arg1, ^bb2(%1 : tensor<1xindex>), ^bb1(%1 : tensor<1xindex>)
^bb1(%2: tensor<1xindex>):  // pred: ^bb0
  ub.unreachable
^bb2(%3: tensor<1xindex>):  // pred: ^bb0
  %cast = tensor.cast %1 : tensor<1xindex> to tensor<1xindex>
  %4 = shape.cstr_broadcastable %0, %cast, %cast : tensor<?xindex>, tensor<1xindex>, tensor<1xindex>
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c2_0 = arith.constant 2 : index
  return %c2, %c3, %c2_0, %4, %3 : index, index, index, !shape.witness, tensor<1xindex>
}
