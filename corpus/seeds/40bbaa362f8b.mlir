func.func @f(%arg0: vector<i8>, %arg1: tensor<2xi8>, %arg2: memref<2xi8>) -> (vector<i8>, tensor<2xi8>) {
  %cst = arith.constant dense<2> : vector<i8>
  %0 = arith.andi %cst, %arg0 : vector<i8>
  %1 = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%arg1, %arg1 : tensor<2xi8>, tensor<2xi8>) outs(%arg1 : tensor<2xi8>) -> tensor<2xi8>
  linalg.max ins(%arg2, %arg2 : memref<2xi8>, memref<2xi8>) outs(%arg2 : memref<2xi8>)
  %cast = memref.cast %arg2 : memref<2xi8> to memref<?xi8>
  linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%cast, %cast : memref<?xi8>, memref<?xi8>) outs(%cast : memref<?xi8>)
  linalg.mul ins(%arg2, %cast : memref<2xi8>, memref<?xi8>) outs(%arg2 : memref<2xi8>)
  linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%cast, %cast : memref<?xi8>, memref<?xi8>) outs(%cast : memref<?xi8>)
  return %0, %1 : vector<i8>, tensor<2xi8>
}
