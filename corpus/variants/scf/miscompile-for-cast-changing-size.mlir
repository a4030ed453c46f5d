func.func @f(%arg0: tensor<1xi1>, %arg1: i8, %arg2: i8, %arg3: tensor<?xi1>) -> tensor<?xi1> {
  %cast = tensor.cast %arg0 : tensor<1xi1> to tensor<?xi1>
  %0 = scf.for %arg4 = %arg2 to %arg1 step %arg2 iter_args(%arg5 = %cast) -> (tensor<?xi1>)  : i8 {
    scf.yield %arg3 : tensor<?xi1>
  }
  return %0 : tensor<?xi1>
}
// -----
func.func @f(%arg0: tensor<?xi8>, %arg1: index, %arg2: index, %arg3: tensor<1xi8>) -> tensor<?xi8> {
  %cast = tensor.cast %arg3 : tensor<1xi8> to tensor<?xi8>
  %0 = scf.for unsigned %arg4 = %arg2 to %arg1 step %arg1 iter_args(%arg5 = %cast) -> (tensor<?xi8>) {
    scf.yield %arg0 : tensor<?xi8>
  }
  return %0 : tensor<?xi8>
}
