// kind: miscompile
// rule: ElideUnitDimsInMultiDimReduction
// signature: vector.multi_reduction-ElideUnitDimsInMultiDimReduction-e2d2
// former: vector.multi_reduction-ElideUnitDimsInMultiDimReduction-2353
// fault: A reduced dimension of size [1] is taken to have one lane.
// cause: ElideUnitDimsInMultiDimReduction
// releases: 19 21 22
// confirmed: documentation reduces every lane, so for vscale = 2, v = [0, 1] and acc = 0 the sum is 1 before and 0 after
// input: ordinary
// report: no report found
// source: reading
func.func @sum(%v: vector<[1]xi32>, %acc: i32) -> i32 {
  %r = vector.multi_reduction <add>, %v, %acc [0] : vector<[1]xi32> to i32
  return %r : i32
}
