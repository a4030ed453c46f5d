// kind: miscompile
// rule: ElideSingleElementReduction
// signature: vector.reduction-ElideSingleElementReduction-fb0b
// former: vector.reduction-ElideSingleElementReduction-266a
// fault: The reduction of a vector of size [1] is replaced by its first lane.
// cause: ElideSingleElementReduction
// releases: 19 21 22
// confirmed: documentation reduces every lane, so for vscale = 2 and v = [0, 1] the sum is 1 before and 0 after
// input: ordinary
// report: no report found
// source: campaign
func.func @sum(%v: vector<[1]xi32>) -> i32 {
  %r = vector.reduction <add>, %v : vector<[1]xi32> into i32
  return %r : i32
}
