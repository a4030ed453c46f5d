func.func @through_short(%n: index) -> index {
  %lo = arith.index_cast %n : index to i16
  %back = arith.index_cast %lo : i16 to index
  return %back : index
}
