func.func @f(%arg0: tensor<?xi8>, %arg1: tensor<?x?xi8>, %arg2: memref<2xi8>, %arg3: memref<?x2xi8>, %arg4: memref<2x?xi8>, %arg5: tensor<3x2x?xi8>, %arg6: tensor<?x3x?xi8>, %arg7: tensor<?x?x3xi8>, %arg8: tensor<?x3x?xi8>) -> (tensor<3x3xi8>, tensor<?x3x?xi8>, tensor<?x3x?xi8>) {
  %broadcasted = linalg.broadcast ins(%arg0 : tensor<?xi8>) outs(%arg0 : tensor<?xi8>) dimensions = [] 
  %broadcasted_0 = linalg.broadcast ins(%broadcasted : tensor<?xi8>) outs(%arg1 : tensor<?x?xi8>) dimensions = [1] 
  %cast = tensor.cast %arg1 : tensor<?x?xi8> to tensor<3x3xi8>
  linalg.broadcast ins(%arg2 : memref<2xi8>) outs(%arg3 : memref<?x2xi8>) dimensions = [0] 
  linalg.transpose ins(%arg3 : memref<?x2xi8>) outs(%arg4 : memref<2x?xi8>) permutation = [1, 0] 
  linalg.transpose ins(%arg3 : memref<?x2xi8>) outs(%arg4 : memref<2x?xi8>) permutation = [1, 0] 
  linalg.broadcast ins(%arg4 : memref<2x?xi8>) outs(%arg4 : memref<2x?xi8>) dimensions = [] 
  %cst = arith.constant dense<-1> : tensor<3x3x2xi8>
  %0 = linalg.batch_matmul ins(%cst, %arg5 : tensor<3x3x2xi8>, tensor<3x2x?xi8>) outs(%arg6 : tensor<?x3x?xi8>) -> tensor<?x3x?xi8>
  %broadcasted_1 = linalg.broadcast ins(%broadcasted_0 : tensor<?x?xi8>) outs(%arg7 : tensor<?x?x3xi8>) dimensions = [2] 
  %transposed = linalg.transpose ins(%broadcasted_1 : tensor<?x?x3xi8>) outs(%arg8 : tensor<?x3x?xi8>) permutation = [0, 2, 1] 
  return %cast, %0, %transposed : tensor<3x3xi8>, tensor<?x3x?xi8>, tensor<?x3x?xi8>
}
