func.func @f(%arg0: vector<[1]xi1>) -> vector<[1]xi1> {
  %cst = arith.constant dense<true> : vector<[1]xi1>
  %0 = vector.mask %cst, %cst { vector.yield %arg0 : vector<[1]xi1> } : vector<[1]xi1> -> vector<[1]xi1>
  return %0 : vector<[1]xi1>
}
// -----
func.func @f(%arg0: vector<1xi8>) -> vector<1xi8> {
  %cst = arith.constant dense<true> : vector<1xi1>
  %0 = vector.mask %cst, %arg0 { vector.yield %arg0 : vector<1xi8> } : vector<1xi1> -> vector<1xi8>
  return %0 : vector<1xi8>
}
