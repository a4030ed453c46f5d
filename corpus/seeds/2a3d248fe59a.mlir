func.func @f() -> (vector<1xi1>, vector<1x4x1xi1>, vector<2x2x1xi1>) {
  %0 = vector.constant_mask [4] : vector<4xi1>
  %1 = vector.shape_cast %0 : vector<4xi1> to vector<4x1xi1>
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<1xi1, 3>
  %c0 = arith.constant 0 : index
  %cst = arith.constant dense<0> : vector<1xindex>
  %c100 = arith.constant 100 : index
  %2 = vector.create_mask %c100 : vector<1xi1>
  %3 = vector.gather %alloc[%c0] [%cst], %2, %2 : memref<1xi1, 3>, vector<1xindex>, vector<1xi1>, vector<1xi1> into vector<1xi1>
  %4 = vector.shape_cast %1 : vector<4x1xi1> to vector<4xi1>
  %5 = vector.shape_cast %4 : vector<4xi1> to vector<1x4x1xi1>
  %6 = vector.shape_cast %4 : vector<4xi1> to vector<2x2x1xi1>
  return %3, %5, %6 : vector<1xi1>, vector<1x4x1xi1>, vector<2x2x1xi1>
}
