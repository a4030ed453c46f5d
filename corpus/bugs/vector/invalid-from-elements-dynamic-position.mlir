// kind: invalid
// rule: FromElementsToShapeCast
// signature: vector.from_elements-FromElementsToShapeCast-c16f
// fault: The markers of dynamic positions are compared and copied as if they were numbers, without their operands.
// cause: FromElementsToShapeCast
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @copy_row(%v: vector<3x2xi32>, %i: index, %j: index) -> vector<2xi32> {
  %a = vector.extract %v[%i, 0] : i32 from vector<3x2xi32>
  %b = vector.extract %v[%j, 1] : i32 from vector<3x2xi32>
  %r = vector.from_elements %a, %b : vector<2xi32>
  return %r : vector<2xi32>
}
