func.func @step(%arg0: index) -> i1 {
  %c0 = arith.constant 0 : index
  %c-2147483648 = arith.constant -2147483648 : index
  %c-8715587656370606307 = arith.constant -8715587656370606307 : index
  %0 = index.maxu %arg0, %c-8715587656370606307
  %1 = index.sub %c-2147483648, %0
  %2 = index.cmp ult(%c0, %1)
  return %2 : i1
}
