func.func @f(%arg0: i8, %arg1: vector<1xi1>, %arg2: tensor<1xi8>) -> tensor<1xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg2[%c0], %arg0, %arg1 : tensor<1xi8>, vector<1xi8>
  %1 = vector.transfer_write %0, %arg2[%c0] : vector<1xi8>, tensor<1xi8>
  return %1 : tensor<1xi8>
}
// -----
func.func @f(%arg0: tensor<1xi8>, %arg1: vector<1xi1>, %arg2: tensor<1xi8>, %arg3: i8) -> tensor<1xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg2[%c0], %arg3 : tensor<1xi8>, vector<1xi8>
  %1 = vector.transfer_write %0, %arg0[%c0], %arg1 : vector<1xi8>, tensor<1xi8>
  return %1 : tensor<1xi8>
}
// -----
func.func @f(%arg0: i8, %arg1: tensor<1xi8>, %arg2: vector<1xi1>, %arg3: tensor<1xi8>) -> tensor<1xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg3[%c0], %arg0 : tensor<1xi8>, vector<1xi8>
  %1 = vector.transfer_write %0, %arg1[%c0], %arg2 : vector<1xi8>, tensor<1xi8>
  return %1 : tensor<1xi8>
}
// -----
func.func @f(%arg0: i8, %arg1: tensor<1xi8, 7 : i32>, %arg2: tensor<1xi8, 7 : i32>, %arg3: vector<1xi1>) -> tensor<1xi8, 7 : i32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg2[%c0], %arg0 : tensor<1xi8, 7 : i32>, vector<1xi8>
  %1 = vector.transfer_write %0, %arg1[%c0], %arg3 : vector<1xi8>, tensor<1xi8, 7 : i32>
  return %1 : tensor<1xi8, 7 : i32>
}
