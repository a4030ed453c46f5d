func.func @f() -> vector<i64> {
  %cst = arith.constant dense<0> : vector<index>
  %0 = vector.bitcast %cst : vector<index> to vector<i64>
  return %0 : vector<i64>
}
// -----
func.func @f() -> vector<4xi16> {
  %cst = arith.constant dense<0> : vector<1xindex>
  %0 = vector.bitcast %cst : vector<1xindex> to vector<4xi16>
  return %0 : vector<4xi16>
}
