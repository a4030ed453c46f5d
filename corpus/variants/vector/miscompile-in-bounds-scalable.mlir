func.func @f(%arg0: tensor<1xi1>, %arg1: i1) -> vector<[1]xi1> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%c0], %arg1 : tensor<1xi1>, vector<[1]xi1>
  return %0 : vector<[1]xi1>
}
// -----
func.func @f(%arg0: tensor<1xi8>, %arg1: i8) -> vector<[1]xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%c0], %arg1 : tensor<1xi8>, vector<[1]xi8>
  return %0 : vector<[1]xi8>
}
// -----
func.func @f(%arg0: i1, %arg1: tensor<1xi1>) -> vector<[1]xi1> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg1[%c0], %arg0 : tensor<1xi1>, vector<[1]xi1>
  return %0 : vector<[1]xi1>
}
// -----
func.func @f(%arg0: vector<[1]xi8>, %arg1: memref<1xi8>) {
  %c0 = arith.constant 0 : index
  vector.transfer_write %arg0, %arg1[%c0] : vector<[1]xi8>, memref<1xi8>
  return
}
// -----
func.func @f(%arg0: tensor<1xi8>, %arg1: vector<[1]xi8>) -> tensor<1xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg1, %arg0[%c0] : vector<[1]xi8>, tensor<1xi8>
  return %0 : tensor<1xi8>
}
