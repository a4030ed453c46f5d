#map = affine_map<(d0) -> (d0 ceildiv 8)>
func.func @f(%arg0: i32) -> i32 {
  %c0_i64 = arith.constant 0 : i64
  %0 = arith.index_cast %c0_i64 : i64 to index
  %c1 = arith.constant 1 : index
  %1 = affine.apply #map(%c1)
  %2 = scf.parallel (%arg1) = (%0) to (%1) step (%c1) init (%arg0) -> i32 {
    %4 = arith.index_cast %arg1 : index to i32
    %c-1_i32 = arith.constant -1 : i32
    %5 = arith.muli %c-1_i32, %c-1_i32 overflow<nsw, nuw> : i32
    scf.reduce(%5 : i32) {
    ^bb0(%arg2: i32, %arg3: i32):
      %6 = arith.addi %arg2, %arg3 : i32
      scf.reduce.return %6 : i32
    }
  }
  %3 = scf.parallel (%arg1) = (%0) to (%1) step (%c1) init (%2) -> i32 {
    %4 = arith.index_cast %arg1 : index to i32
    %c-1_i32 = arith.constant -1 : i32
    %5 = arith.muli %c-1_i32, %c-1_i32 overflow<nsw, nuw> : i32
    scf.reduce(%5 : i32) {
    ^bb0(%arg2: i32, %arg3: i32):
      %6 = arith.addi %arg2, %arg3 : i32
      scf.reduce.return %6 : i32
    }
  }
  return %3 : i32
}
