func.func @f(%arg0: vector<2x2xi8>, %arg1: vector<1x1xi8>) -> vector<1x2xi8> {
  %0 = vector.insert_strided_slice %arg1, %arg0 {offsets = [0, 0], strides = [1, 1]} : vector<1x1xi8> into vector<2x2xi8>
  %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x2xi8> to vector<1x2xi8>
  return %1 : vector<1x2xi8>
}
