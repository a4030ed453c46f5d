func.func @f(%arg0: vector<f16>, %arg1: i8, %arg2: index) -> (vector<bf16>, index) {
  %0 = arith.bitcast %arg0 : vector<f16> to vector<bf16>
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c2_0 = arith.constant 2 : index
  %1:3 = scf.for %arg3 = %c1 to %c2 step %c2_0 iter_args(%arg4 = %0, %arg5 = %c1, %arg6 = %c2_0) -> (vector<bf16>, index, index) {
    %5 = arith.bitcast %arg4 : vector<bf16> to vector<f16>
    %6 = arith.bitcast %5 : vector<f16> to vector<bf16>
    %7 = arith.bitcast %6 : vector<bf16> to vector<f16>
    %8 = arith.bitcast %7 : vector<f16> to vector<bf16>
    %9 = arith.index_castui %arg1 : i8 to index
    %10 = arith.index_castui %9 : index to i8
    %11 = arith.index_castui %10 : i8 to index
    %c-1 = arith.constant -1 : index
    scf.yield %8, %11, %c-1 : vector<bf16>, index, index
  }
  %2 = arith.shli %arg2, %1#2 overflow<nsw, nuw> : index
  %3 = arith.shrui %2, %1#1 : index
  %4 = arith.shrsi %3, %2 : index
  return %1#0, %4 : vector<bf16>, index
}
