func.func @step() -> tensor<3x1xvector<1xi16>> {
  %cst = arith.constant dense<-32768> : vector<1xi16>
  %cst_0 = arith.constant dense<2> : vector<1xi16>
  %from_elements = tensor.from_elements %cst, %cst, %cst_0 : tensor<3x1xvector<1xi16>>
  return %from_elements : tensor<3x1xvector<1xi16>>
}
// -----
func.func @f(%arg0: memref<?x?xi8>, %arg1: i8, %arg2: memref<?x?xi8>, %arg3: tensor<3x2xi8, "packed">, %arg4: vector<2xi1>, %arg5: vector<2xi8>) -> (tensor<?x2xvector<3xi8>, "packed">, vector<2xi8>) {
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%c0, %c0_0], %arg1 : memref<?x?xi8>, vector<4x4xi8>
  vector.transfer_write %0, %arg2[%c0, %c0_0] {in_bounds = [true, false]} : vector<4x4xi8>, memref<?x?xi8>
  %cst = arith.constant dense<4> : vector<3xi8>
  %cst_1 = arith.constant dense<127> : vector<3xi8>
  %cst_2 = arith.constant dense<[36, 126, 2]> : vector<3xi8>
  %cst_3 = arith.constant dense<-1> : vector<3xi8>
  %cst_4 = arith.constant dense<-6> : vector<3xi8>
  %from_elements = tensor.from_elements %cst, %cst_1, %cst_2, %cst_1, %cst_3, %cst_4 : tensor<3x2xvector<3xi8>, "packed">
  %cast = tensor.cast %from_elements : tensor<3x2xvector<3xi8>, "packed"> to tensor<?x2xvector<3xi8>, "packed">
  %cast_5 = tensor.cast %arg3 : tensor<3x2xi8, "packed"> to tensor<?x?xi8, "packed">
  %c1 = arith.constant 1 : index
  %c0_6 = arith.constant 0 : index
  %cst_7 = arith.constant dense<[0, 1]> : vector<2xi16>
  %1 = vector.broadcast %arg5 : vector<2xi8> to vector<2xi8>
  %2 = vector.gather %cast_5[%c1, %c0_6] [%cst_7], %arg4, %1 : tensor<?x?xi8, "packed">, vector<2xi16>, vector<2xi1>, vector<2xi8> into vector<2xi8>
  return %cast, %2 : tensor<?x2xvector<3xi8>, "packed">, vector<2xi8>
}
