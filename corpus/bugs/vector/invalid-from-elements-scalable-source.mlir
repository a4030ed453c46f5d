// kind: invalid
// rule: FromElementsToShapeCast
// signature: vector.from_elements-FromElementsToShapeCast-4028
// former: vector.from_elements-FromElementsToShapeCast-c16f
// fault: The first lanes of a scalable vector are taken to be all of it, and the list becomes a shape_cast.
// cause: FromElementsToShapeCast
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @first_two(%v: vector<[2]xi32>) -> vector<2xi32> {
  %a = vector.extract %v[0] : i32 from vector<[2]xi32>
  %b = vector.extract %v[1] : i32 from vector<[2]xi32>
  %r = vector.from_elements %a, %b : vector<2xi32>
  return %r : vector<2xi32>
}
