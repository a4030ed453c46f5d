func.func @f(%arg0: i64, %arg1: i64, %arg2: vector<1x4xi64>, %arg3: vector<1x4xi64>) -> vector<1x4xi64> {
  %0 = vector.from_elements %arg0, %arg0, %arg0, %arg1 : vector<1x4xi64>
  %1 = vector.constant_mask [1, 4] : vector<1x4xi1>
  vector.mask %1 { vector.yield } : vector<1x4xi1>
  %2 = vector.constant_mask [1, 1] : vector<1x4xi1>
  %3 = vector.mask %2, %arg2 { vector.yield %0 : vector<1x4xi64> } : vector<1x4xi1> -> vector<1x4xi64>
  %4 = vector.mask %2, %arg3 { vector.yield %3 : vector<1x4xi64> } : vector<1x4xi1> -> vector<1x4xi64>
  return %4 : vector<1x4xi64>
}
