func.func @f(%arg0: i16) -> (i16, vector<4x1x1xi8>) {
  %c-32768_i16 = arith.constant -32768 : i16
  %0 = arith.muli %arg0, %c-32768_i16 : i16
  %1 = arith.muli %0, %arg0 : i16
  %cst = arith.constant dense<[[[6]], [[126]], [[-128]], [[16]]]> : vector<4x1x1xi8>
  %cst_0 = arith.constant dense<9> : vector<3x1x1xi8>
  %2 = vector.insert_strided_slice %cst_0, %cst {offsets = [0, 0, 0], strides = [1, 1, 1]} : vector<3x1x1xi8> into vector<4x1x1xi8>
  return %1, %2 : i16, vector<4x1x1xi8>
}
