func.func @f(%arg0: i32, %arg1: i32, %arg2: vector<1x2xi32>) -> (vector<4x2x4x2xi32>, vector<4x2xi32>, vector<1x2xi32>) {
  %cst = arith.constant dense<-1> : vector<i32>
  %0 = vector.broadcast %cst : vector<i32> to vector<2x4xi32>
  %1 = vector.transpose %0, [1, 0] : vector<2x4xi32> to vector<4x2xi32>
  %2 = vector.broadcast %1 : vector<4x2xi32> to vector<2x4x4x2xi32>
  %3 = vector.transpose %2, [1, 0, 2, 3] : vector<2x4x4x2xi32> to vector<4x2x4x2xi32>
  %c0_i32 = arith.constant 0 : i32
  %4 = vector.from_elements %arg0, %arg1, %c0_i32, %c0_i32, %arg1, %arg0, %c0_i32, %c0_i32 : vector<2x4xi32>
  %5 = vector.transpose %4, [1, 0] : vector<2x4xi32> to vector<4x2xi32>
  %6 = vector.transpose %5, [0, 1] : vector<4x2xi32> to vector<4x2xi32>
  %7 = vector.transpose %arg2, [1, 0] : vector<1x2xi32> to vector<2x1xi32>
  %8 = vector.transpose %7, [1, 0] : vector<2x1xi32> to vector<1x2xi32>
  return %3, %6, %8 : vector<4x2x4x2xi32>, vector<4x2xi32>, vector<1x2xi32>
}
