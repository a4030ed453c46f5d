func.func @zeroed_twice(%m: memref<16xi32>, %i: index, %mask: vector<4xi1>) -> vector<4xi32> {
  %zero = arith.constant dense<0> : vector<4xi32>
  %v = vector.maskedload %m[%i], %mask, %zero : memref<16xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  %r = arith.select %mask, %v, %zero : vector<4xi1>, vector<4xi32>
  return %r : vector<4xi32>
}

// -----

func.func @negative_other_mask(%m: memref<16xi32>, %i: index, %mask: vector<4xi1>, %other: vector<4xi1>) -> vector<4xi32> {
  %zero = arith.constant dense<0> : vector<4xi32>
  %v = vector.maskedload %m[%i], %mask, %zero : memref<16xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  %r = arith.select %other, %v, %zero : vector<4xi1>, vector<4xi32>
  return %r : vector<4xi32>
}
