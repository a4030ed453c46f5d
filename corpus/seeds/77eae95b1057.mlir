func.func @f(%arg0: vector<2x3xi32>, %arg1: vector<2x1xi32>, %arg2: f64, %arg3: i32, %arg4: vector<i32>) -> (vector<2x3xi32>, f64, vector<1xi32>) {
  %0 = vector.insert_strided_slice %arg1, %arg0 {offsets = [0, 2], strides = [1, 1]} : vector<2x1xi32> into vector<2x3xi32>
  %cst = arith.constant 0.000000e+00 : f64
  %1 = math.powf %cst, %arg2 : f64
  %2 = vector.from_elements %arg3 : vector<i32>
  %3 = vector.shuffle %2, %arg4 [0] : vector<i32>, vector<i32>
  return %0, %1, %3 : vector<2x3xi32>, f64, vector<1xi32>
}
