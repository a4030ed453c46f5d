func.func @f(%arg0: memref<i1>, %arg1: memref<i1>, %arg2: i1, %arg3: index, %arg4: index) -> vector<1x4xi1> {
  %0 = vector.constant_mask [4] : vector<4xi1>
  %1 = vector.shape_cast %0 : vector<4xi1> to vector<1x4xi1>
  scf.if %arg2 {
  } else {
    %2 = scf.while (%arg5 = %arg2) : (i1) -> i1 {
      scf.if %arg2 {
        scf.if %arg5 {
          memref.store %arg5, %arg1[] : memref<i1>
        }
      }
      scf.condition(%arg5) %arg5 : i1
    } do {
    ^bb0(%arg5: i1):
      %3 = index.floordivs %arg3, %arg4
      scf.yield %arg2 : i1
    }
    memref.store %2, %arg0[] : memref<i1>
  }
  return %1 : vector<1x4xi1>
}
