func.func @f(%arg0: vector<[1]xi8>) -> vector<[1]xi8> {
  %0 = llvm.shufflevector %arg0, %arg0 [0] : vector<[1]xi8> 
  return %0 : vector<[1]xi8>
}
// -----
func.func @f(%arg0: vector<[1]xi1>) -> vector<[1]xi1> {
  %0 = llvm.shufflevector %arg0, %arg0 [0] : vector<[1]xi1> 
  return %0 : vector<[1]xi1>
}
