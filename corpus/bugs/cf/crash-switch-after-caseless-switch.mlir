// kind: crash
// rule: pattern#5
// signature: cf.switch-pattern_5-7703
// also: cf.switch-pattern_1-036c cf.switch-pattern_2-7889 cf.switch-pattern_3-83ee cf.switch-pattern_4-849f
// fault: The case values of a switch that has only a default are read although the attribute is absent.
// cause: simplifySwitchFromDefaultSwitchOnSameCondition, and the other cf.switch patterns that read getCaseValues()
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @dispatch(%flag: i8, %a: i32, %b: i32) -> i32 {
  cf.br ^outer
^inner:
  cf.switch %flag : i8, [
    default: ^done(%a : i32),
    0: ^done(%b : i32)
  ]
^outer:
  cf.switch %flag : i8, [
    default: ^inner
  ]
^done(%r: i32):
  return %r : i32
}
