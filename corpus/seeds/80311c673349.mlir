func.func @f(%arg0: index, %arg1: index) -> (i1, index, index) {
  %c8511057122174708913 = arith.constant 8511057122174708913 : index
  %0 = index.cmp sgt(%arg0, %c8511057122174708913)
  %1 = index.mul %arg0, %arg1
  %c-231142002601007264 = arith.constant -231142002601007264 : index
  %2 = index.mul %1, %c-231142002601007264
  %c-255 = arith.constant -255 : index
  %3 = index.mul %c-255, %1
  %c36028797018963967 = arith.constant 36028797018963967 : index
  %4 = index.mul %c36028797018963967, %3
  %c65537 = arith.constant 65537 : index
  %5 = index.mul %c65537, %4
  return %0, %2, %5 : i1, index, index
}
