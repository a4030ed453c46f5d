func.func @f(%arg0: memref<?x1x1xi8>, %arg1: vector<1xi8>, %arg2: vector<1xi1>, %arg3: index) -> vector<1xi8> {
  %cst = arith.constant dense<0> : vector<1xindex>
  %0 = vector.mask %arg2 { vector.gather %arg0[%arg3, %arg3, %arg3] [%cst], %arg2, %arg1 : memref<?x1x1xi8>, vector<1xindex>, vector<1xi1>, vector<1xi8> into vector<1xi8> } : vector<1xi1> -> vector<1xi8>
  return %0 : vector<1xi8>
}
// -----
func.func @f(%arg0: memref<?x1x?xi8>, %arg1: index, %arg2: vector<1xi8>, %arg3: vector<1xi1>) -> vector<1xi8> {
  %cst = arith.constant dense<0> : vector<1xindex>
  %0 = vector.mask %arg3 { vector.gather %arg0[%arg1, %arg1, %arg1] [%cst], %arg3, %arg2 : memref<?x1x?xi8>, vector<1xindex>, vector<1xi1>, vector<1xi8> into vector<1xi8> } : vector<1xi1> -> vector<1xi8>
  return %0 : vector<1xi8>
}
