func.func @step(%arg0: index) -> index {
  %0 = arith.index_cast %arg0 : index to i16
  %1 = arith.index_cast %0 : i16 to index
  return %1 : index
}
