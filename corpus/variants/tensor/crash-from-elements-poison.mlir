func.func @f() -> tensor<5xindex> {
  %0 = ub.poison : index
  %from_elements = tensor.from_elements %0, %0, %0, %0, %0 : tensor<5xindex>
  return %from_elements : tensor<5xindex>
}
// -----
func.func @f() -> tensor<5xindex> {
  %c0 = arith.constant 0 : index
  %0 = vector.step : vector<1xindex>
  %1 = ub.poison : index
  %from_elements = tensor.from_elements %c0, %c0, %c0, %c0, %1 : tensor<5xindex>
  return %from_elements : tensor<5xindex>
}
// -----
func.func @f() -> vector<i8> {
  %0 = ub.poison : i8
  %cst = arith.constant dense<0> : vector<i8>
  %1 = vector.insert %0, %cst [] : i8 into vector<i8>
  return %1 : vector<i8>
}
// -----
func.func @f(%arg0: i8) -> vector<i8> {
  %cst = arith.constant dense<0> : vector<i8>
  %0 = vector.insert %arg0, %cst [] : i8 into vector<i8>
  %1 = ub.poison : i8
  %2 = vector.insert %1, %0 [] : i8 into vector<i8>
  return %2 : vector<i8>
}
