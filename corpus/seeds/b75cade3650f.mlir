#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: index, %arg1: i32) -> (index, index, index, index, vector<1x1x3xi32>, vector<3xi32>) {
  %c-1 = arith.constant -1 : index
  %0 = affine.min #map(%arg0)
  %c0 = arith.constant 0 : index
  %1:4 = scf.execute_region -> (index, index, index, index) {
    %8 = index.or %0, %c0
    %c4294967297 = arith.constant 4294967297 : index
    %9 = index.mins %c-1, %c4294967297
    %c-4067873240198010366 = arith.constant -4067873240198010366 : index
    %c1 = arith.constant 1 : index
    scf.yield %8, %9, %c-4067873240198010366, %c1 : index, index, index, index
  }
  %2 = index.ceildivu %1#2, %1#3
  %c-9223372036854775807 = arith.constant -9223372036854775807 : index
  %3 = index.ceildivu %2, %c-9223372036854775807
  %4 = vector.broadcast %arg1 : i32 to vector<3xi32>
  %5 = vector.shape_cast %4 : vector<3xi32> to vector<1x1x3xi32>
  %6 = vector.broadcast %arg1 : i32 to vector<2xi32>
  %7 = vector.insert_strided_slice %6, %4 {offsets = [1], strides = [1]} : vector<2xi32> into vector<3xi32>
  return %1#0, %1#1, %2, %3, %5, %7 : index, index, index, index, vector<1x1x3xi32>, vector<3xi32>
}
