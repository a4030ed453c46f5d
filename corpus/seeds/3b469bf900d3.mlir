func.func @f(%arg0: tensor<?xindex>, %arg1: index) -> (!shape.witness, !shape.witness, index, index, index, index) {
  %0 = shape.const_shape [1, 4] : tensor<2xindex>
  %cst = arith.constant dense<> : tensor<0xindex>
  %cast = tensor.cast %cst : tensor<0xindex> to tensor<0xindex>
  %1 = shape.cstr_broadcastable %cast, %0, %arg0 : tensor<0xindex>, tensor<2xindex>, tensor<?xindex>
  %2 = shape.const_witness false
  %c8 = arith.constant 8 : index
  %c3 = arith.constant 3 : index
  %3 = shape.add %c8, %c3 : index, index -> index
  %c4 = arith.constant 4 : index
  %c2 = arith.constant 2 : index
  %4 = shape.div %c4, %c2 : index, index -> index
  %c5 = arith.constant 5 : index
  %c7 = arith.constant 7 : index
  %5:2 = scf.execute_region -> (index, index) {
    %6 = shape.mul %c5, %c7 : index, index -> index
    scf.yield %6, %arg1 : index, index
  }
  return %1, %2, %3, %4, %5#0, %5#1 : !shape.witness, !shape.witness, index, index, index, index
}
