// kind: invalid
// rule: ScatterFolder
// signature: vector.scatter-ScatterFolder-39fc
// fault: A scatter with an all-false mask is replaced by its base although the verifier lets its result have another type.
// cause: ScatterFolder
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
// disputed: The verifier should refuse such a result.
func.func @scatter_nothing(%t: tensor<4xi32>, %i: index, %offsets: vector<2xi32>, %v: vector<2xi32>) -> tensor<?xi32> {
  %off = arith.constant dense<false> : vector<2xi1>
  %r = vector.scatter %t[%i] [%offsets], %off, %v : tensor<4xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> -> tensor<?xi32>
  return %r : tensor<?xi32>
}
