func.func @f() -> (index, index) {
  %c170141183460469231731687303715884105727_i128 = arith.constant 170141183460469231731687303715884105727 : i128
  %0 = index.castu %c170141183460469231731687303715884105727_i128 : i128 to index
  %idx1 = index.constant 1
  %1 = index.maxs %idx1, %0
  %2 = index.maxs %1, %0
  %true = arith.constant true
  %3 = index.casts %true : i1 to index
  return %2, %3 : index, index
}
