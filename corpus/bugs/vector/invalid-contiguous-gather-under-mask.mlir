// kind: invalid
// rule: FoldContiguousGather
// signature: vector.gather-FoldContiguousGather-a4fe
// former: vector.gather-FoldContiguousGather-617f
// fault: A gather inside a vector.mask is replaced by a maskedload, which cannot be masked.
// cause: FoldContiguousGather
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @gather_pair(%m: memref<8xi32>, %i: index, %on: vector<2xi1>, %other: vector<2xi32>) -> vector<2xi32> {
  %offsets = arith.constant dense<[0, 1]> : vector<2xi32>
  %r = vector.mask %on { vector.gather %m[%i] [%offsets], %on, %other : memref<8xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return %r : vector<2xi32>
}
