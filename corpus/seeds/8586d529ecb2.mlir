#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: index) -> i32 {
  %0 = affine.parallel (%arg1) = (max(1, symbol(%arg0) ceildiv symbol(%arg0))) to (symbol(%arg0)) reduce ("addi") -> (i32) {
    %1 = affine.min #map(%arg1)
    %cst = arith.constant 1.000000e+00 : f8E8M0FNU
    %false = arith.constant false
    %cst_0 = arith.constant 0xFF : f8E8M0FNU
    %2 = arith.select %false, %cst, %cst_0 : f8E8M0FNU
    %3 = arith.index_cast %1 : index to i32
    affine.yield %3 : i32
  }
  return %0 : i32
}
