// kind: miscompile
// rule: FoldContiguousScatter
// signature: vector.scatter-FoldContiguousScatter-e327
// also: vector.gather-FoldContiguousGather-c150
// fault: Offsets are compared with 0, 1, 2 and so on as unsigned numbers, so a negative one passes for the next in line.
// cause: isZeroBasedContiguousSeq
// releases: 21 22
// confirmed: mlir-runner stores the third lane at element 0 before and at element 4 after, for i = 2
// input: ordinary
// report: no report found
// source: campaign
func.func @scatter_three(%m: memref<8xi32>, %i: index, %on: vector<3xi1>, %v: vector<3xi32>) {
  %offsets = arith.constant dense<[0, 1, -2]> : vector<3xi2>
  vector.scatter %m[%i] [%offsets], %on, %v : memref<8xi32>, vector<3xi2>, vector<3xi1>, vector<3xi32>
  return
}
