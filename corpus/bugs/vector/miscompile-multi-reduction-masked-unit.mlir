// kind: miscompile
// rule: ElideUnitDimsInMultiDimReduction
// signature: vector.multi_reduction-ElideUnitDimsInMultiDimReduction-2353
// fault: The source and the accumulator are passed in the wrong order, so a lane that is off gives the source.
// cause: ElideUnitDimsInMultiDimReduction
// releases: 19 21 22
// confirmed: mlir-runner prints 0 before and 1 after, for v = [1], acc = 0 and the lane off
// input: ordinary
// report: no report found
// source: campaign
func.func @masked_sum(%on: vector<1xi1>, %v: vector<1xi32>, %acc: i32) -> i32 {
  %r = vector.mask %on { vector.multi_reduction <add>, %v, %acc [0] : vector<1xi32> to i32 } : vector<1xi1> -> i32
  return %r : i32
}
