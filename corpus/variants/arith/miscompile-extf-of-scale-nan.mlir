func.func @f() -> vector<4xf32> {
  %cst = arith.constant dense<0xFF> : vector<4xf8E8M0FNU>
  %0 = arith.extf %cst : vector<4xf8E8M0FNU> to vector<4xf32>
  return %0 : vector<4xf32>
}
