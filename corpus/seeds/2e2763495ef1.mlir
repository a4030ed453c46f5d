func.func @f(%arg0: index) -> (index, index) {
  %c1 = arith.constant 1 : index
  %0 = index.ceildivs %arg0, %c1
  %c475554418202220621 = arith.constant 475554418202220621 : index
  %1 = index.ceildivs %0, %c475554418202220621
  %c9223372036854775806 = arith.constant 9223372036854775806 : index
  %2 = index.or %c9223372036854775806, %1
  %idx0 = index.constant 0
  %3 = index.xor %idx0, %arg0
  %4 = index.xor %2, %3
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %5 = index.xor %c9223372036854775807, %4
  %c2 = arith.constant 2 : index
  %6 = index.xor %c2, %5
  %7 = index.xor %5, %6
  %c-1 = arith.constant -1 : index
  %8 = index.remu %7, %c-1
  return %1, %8 : index, index
}
