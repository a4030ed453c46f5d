// kind: invalid
// pipeline: func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction})
// rule: lower-vector-multi-reduction
// signature: vector.multi_reduction-lower_vector_multi_reduction-a865
// also: vector.multi_reduction-lower_vector_multi_reduction-836b
// pattern: ReduceMultiDimReductionRank
// op: vector.multi_reduction
// fault: The flattened mask of a scalable reduction is given a type of fixed size.
// cause: ReduceMultiDimReductionRank
// releases: 16? 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%v: vector<2x2x[2]xi32>, %acc: vector<2x2xi32>, %m: vector<2x2x[2]xi1>) -> vector<2x2xi32> {
  %r = vector.mask %m { vector.multi_reduction <add>, %v, %acc [2] : vector<2x2x[2]xi32> to vector<2x2xi32> } : vector<2x2x[2]xi1> -> vector<2x2xi32>
  return %r : vector<2x2xi32>
}
