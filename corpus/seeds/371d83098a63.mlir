func.func @f(%arg0: i1, %arg1: memref<i1>, %arg2: memref<i1>) -> vector<1x1xi1> {
  %0 = vector.broadcast %arg0 : i1 to vector<4x1xi1>
  %1 = vector.insert %arg0, %0 [0, 0] : i1 into vector<4x1xi1>
  %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [1], strides = [1]} : vector<4x1xi1> to vector<1x1xi1>
  %c9_i8 = arith.constant 9 : i8
  %c13_i8 = arith.constant 13 : i8
  %3 = arith.cmpi uge, %c9_i8, %c13_i8 : i8
  scf.if %3 {
    memref.store %3, %arg1[] : memref<i1>
  } else {
    %c1 = arith.constant 1 : index
    %4 = vector.create_mask %c1 : vector<2xi1>
    %5 = vector.shuffle %4, %4 [0, 1] : vector<2xi1>, vector<2xi1>
    %cst = arith.constant dense<[true, false]> : vector<2xi1>
    %6 = arith.cmpi slt, %5, %cst : vector<2xi1>
    memref.store %3, %arg2[] : memref<i1>
  }
  return %2 : vector<1x1xi1>
}
