func.func @f(%arg0: vector<2x2xi32>) -> vector<4x2xi32> {
  %cst = arith.constant dense<-2147483648> : vector<4x2xi32>
  %0 = vector.shape_cast %cst : vector<4x2xi32> to vector<4x2xi32>
  %1 = vector.shape_cast %0 : vector<4x2xi32> to vector<4x2x1x1xi32>
  %2 = vector.shape_cast %1 : vector<4x2x1x1xi32> to vector<4x2xi32>
  %3 = ub.poison : vector<4x2xi32>
  %4 = vector.insert_strided_slice %3, %2 {offsets = [0, 0], strides = [1, 1]} : vector<4x2xi32> into vector<4x2xi32>
  %5 = vector.extract_strided_slice %4 {offsets = [0], sizes = [4], strides = [1]} : vector<4x2xi32> to vector<4x2xi32>
  %6 = vector.insert_strided_slice %5, %4 {offsets = [0, 0], strides = [1, 1]} : vector<4x2xi32> into vector<4x2xi32>
  %7 = vector.extract_strided_slice %6 {offsets = [3, 0], sizes = [1, 1], strides = [1, 1]} : vector<4x2xi32> to vector<1x1xi32>
  %8 = vector.insert_strided_slice %7, %6 {offsets = [3, 0], strides = [1, 1]} : vector<1x1xi32> into vector<4x2xi32>
  %9 = vector.insert_strided_slice %arg0, %8 {offsets = [0, 0], strides = [1, 1]} : vector<2x2xi32> into vector<4x2xi32>
  return %9 : vector<4x2xi32>
}
