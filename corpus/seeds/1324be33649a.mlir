func.func @f(%arg0: memref<index>, %arg1: i1, %arg2: i8, %arg3: memref<i8>, %arg4: index) -> (vector<4xi1>, vector<1xi1>, i1) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  scf.for %arg5 = %c0 to %c2 step %c3 {
    memref.store %arg4, %arg0[] : memref<index>
    scf.if %arg1 {
      scf.if %arg1 {
        memref.store %arg2, %arg3[] : memref<i8>
      }
    }
  }
  %0 = vector.constant_mask [3] : vector<4xi1>
  %1 = vector.transpose %0, [0] : vector<4xi1> to vector<4xi1>
  %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [1], strides = [1]} : vector<4xi1> to vector<1xi1>
  %3 = vector.insert %arg1, %2 [0] : i1 into vector<1xi1>
  %4 = vector.extract %3[0] : i1 from vector<1xi1>
  return %0, %3, %4 : vector<4xi1>, vector<1xi1>, i1
}
