func.func @f() -> (i32, !shape.size) {
  %cst = arith.constant dense<0> : vector<1xi32>
  %c-1536266053_i32 = arith.constant -1536266053 : i32
  %0 = vector.multi_reduction <add>, %cst, %c-1536266053_i32 [0] : vector<1xi32> to i32
  %c9_i64 = arith.constant 9 : i64
  %1 = arith.index_cast %c9_i64 : i64 to index
  %2 = shape.index_to_size %1
  %c1 = arith.constant 1 : index
  %3 = shape.index_to_size %c1
  %4 = shape.div %2, %3 : !shape.size, !shape.size -> !shape.size
  return %0, %4 : i32, !shape.size
}
