func.func @f() -> vector<[1]xi1> {
  %cst = arith.constant dense<1> : vector<[1]xindex>
  %0 = vector.step : vector<[1]xindex>
  %1 = arith.cmpi eq, %0, %cst : vector<[1]xindex>
  return %1 : vector<[1]xi1>
}
// -----
func.func @f() -> vector<[1]xi1> {
  %cst = arith.constant dense<0> : vector<[1]xindex>
  %0 = vector.step : vector<[1]xindex>
  %1 = arith.cmpi ule, %0, %cst : vector<[1]xindex>
  return %1 : vector<[1]xi1>
}
