// kind: miscompile
// rule: StepCompareFolder
// signature: vector.step-StepCompareFolder-52ab
// former: vector.step-StepCompareFolder-f88c
// fault: A comparison of a scalable step with a constant is folded as if the step had its least length.
// cause: StepCompareFolder
// releases: 16? 22
// confirmed: documentation counts a step up to its last lane, so for vscale = 2 lanes 4 to 7 are false before and true after
// input: ordinary
// report: no report found
// source: campaign
func.func @first_four() -> vector<[4]xi1> {
  %four = arith.constant dense<4> : vector<[4]xindex>
  %lane = vector.step : vector<[4]xindex>
  %r = arith.cmpi ult, %lane, %four : vector<[4]xindex>
  return %r : vector<[4]xi1>
}
