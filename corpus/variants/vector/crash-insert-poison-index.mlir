func.func @f() -> vector<1x1x1xi1> {
  %cst = arith.constant dense<false> : vector<1xi1>
  %c-1 = arith.constant -1 : index
  %cst_0 = arith.constant dense<false> : vector<1x1x1xi1>
  %0 = vector.insert %cst, %cst_0 [0, %c-1] : vector<1xi1> into vector<1x1x1xi1>
  return %0 : vector<1x1x1xi1>
}
