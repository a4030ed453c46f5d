func.func @f(%arg0: index, %arg1: tensor<?x?xi8>, %arg2: vector<1xi8>) -> tensor<i8> {
  %cst = arith.constant dense<false> : vector<1xi1>
  %0 = vector.scatter %arg1[%arg0, %arg0] [%arg2], %cst, %arg2 : tensor<?x?xi8>, vector<1xi8>, vector<1xi1>, vector<1xi8> -> tensor<i8>
  return %0 : tensor<i8>
}
// -----
func.func @f(%arg0: index, %arg1: vector<[1]xi8>, %arg2: vector<[1]xindex>, %arg3: tensor<?x?xi8>) -> tensor<i8> {
  %cst = arith.constant dense<false> : vector<[1]xi1>
  %0 = vector.scatter %arg3[%arg0, %arg0] [%arg2], %cst, %arg1 : tensor<?x?xi8>, vector<[1]xindex>, vector<[1]xi1>, vector<[1]xi8> -> tensor<i8>
  return %0 : tensor<i8>
}
