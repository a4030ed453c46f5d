func.func @f(%arg0: index, %arg1: i8) -> (vector<3x2x1x2xi1>, vector<4x4x1x1xi8>, vector<1x2x1x1xi1>) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = vector.create_mask %c1, %c3, %arg0, %c1 : vector<3x2x2x1xi1>
  %1 = vector.transpose %0, [0, 1, 3, 2] : vector<3x2x2x1xi1> to vector<3x2x1x2xi1>
  %2 = vector.extract_strided_slice %0 {offsets = [1, 0, 1], sizes = [1, 2, 1], strides = [1, 1, 1]} : vector<3x2x2x1xi1> to vector<1x2x1x1xi1>
  %vscale = vector.vscale
  %c3_vscale = arith.muli %vscale, %c3 : index
  %c-1 = arith.constant -1 : index
  %c2 = arith.constant 2 : index
  %3 = vector.create_mask %c3_vscale, %c-1, %c2 : vector<2x1x1xi1>
  %4 = vector.insert_strided_slice %3, %2 {offsets = [0, 0, 0, 0], strides = [1, 1, 1]} : vector<2x1x1xi1> into vector<1x2x1x1xi1>
  %5 = vector.broadcast %arg1 : i8 to vector<4x4x1x1xi8>
  %6 = vector.extract_strided_slice %5 {offsets = [0, 0, 0, 0], sizes = [4, 4, 1, 1], strides = [1, 1, 1, 1]} : vector<4x4x1x1xi8> to vector<4x4x1x1xi8>
  return %1, %6, %4 : vector<3x2x1x2xi1>, vector<4x4x1x1xi8>, vector<1x2x1x1xi1>
}
