func.func @f(%arg0: i8, %arg1: memref<3x3xi8>, %arg2: memref<?x?x2xi8, 3>, %arg3: memref<3x2xi8>, %arg4: tensor<?x?x1xi8>, %arg5: i8, %arg6: tensor<?x?x6xi8>) -> (tensor<?x?x1xi8>, tensor<?x?x7xi8>) {
  %cast = memref.cast %arg1 : memref<3x3xi8> to memref<3x?xi8>
  linalg.batch_vecmat ins(%cast, %arg2 : memref<3x?xi8>, memref<?x?x2xi8, 3>) outs(%arg3 : memref<3x2xi8>)
  %0 = linalg.fill ins(%arg5 : i8) outs(%arg4 : tensor<?x?x1xi8>) -> tensor<?x?x1xi8>
  %1 = linalg.fill ins(%arg0 : i8) outs(%0 : tensor<?x?x1xi8>) -> tensor<?x?x1xi8>
  %2 = linalg.fill ins(%arg0 : i8) outs(%arg6 : tensor<?x?x6xi8>) -> tensor<?x?x6xi8>
  %concat = tensor.concat dim(2) %1, %2 : (tensor<?x?x1xi8>, tensor<?x?x6xi8>) -> tensor<?x?x7xi8>
  return %0, %concat : tensor<?x?x1xi8>, tensor<?x?x7xi8>
}
