func.func @f(%arg0: index) -> vector<1x1xi1> {
  %0 = vector.create_mask %arg0, %arg0 : vector<2x2xi1>
  %1 = vector.extract_strided_slice %0 {offsets = [1, 1], sizes = [1, 1], strides = [1, 1]} : vector<2x2xi1> to vector<1x1xi1>
  return %1 : vector<1x1xi1>
}
// -----
func.func @f(%arg0: index, %arg1: index) -> vector<1x1xi1> {
  %0 = vector.create_mask %arg0, %arg1 : vector<2x1xi1>
  %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [1], strides = [1]} : vector<2x1xi1> to vector<1x1xi1>
  return %1 : vector<1x1xi1>
}
// -----
func.func @f(%arg0: index, %arg1: index) -> vector<1x1x3xi1> {
  %0 = vector.create_mask %arg1, %arg1, %arg0 : vector<1x1x4xi1>
  %1 = vector.extract_strided_slice %0 {offsets = [0, 0, 1], sizes = [1, 1, 3], strides = [1, 1, 1]} : vector<1x1x4xi1> to vector<1x1x3xi1>
  return %1 : vector<1x1x3xi1>
}
