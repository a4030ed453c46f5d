func.func @f(%arg0: index, %arg1: memref<?xi64>) -> index {
  %c0 = arith.constant 0 : index
  %c128 = arith.constant 128 : index
  %0 = index.floordivs %c0, %c128
  %1 = index.shl %0, %arg0
  %c-3750573113322602676_i64 = arith.constant -3750573113322602676 : i64
  linalg.fill ins(%c-3750573113322602676_i64 : i64) outs(%arg1 : memref<?xi64>)
  return %1 : index
}
