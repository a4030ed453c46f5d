// kind: invalid
// rule: arith.addi::fold
// signature: cf.switch-printer-36fb
// also: func.call-inline-1dc9
// fault: The parser of cf.switch rejects an operand such as %0#1 for the default destination, which the printer writes.
// cause: parseSwitchOpCases
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize prints a switch that does not parse
// report: https://github.com/llvm/llvm-project/pull/224581
// source: reading
// disputed: The fault is real, but it is the parser's and not a rewrite's.
func.func private @pair() -> (i32, i32)
func.func @dispatch(%flag: i32, %a: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %pair:2 = func.call @pair() : () -> (i32, i32)
  %same = arith.addi %pair#1, %zero : i32
  cf.switch %flag : i32, [default: ^done(%same : i32), 1: ^done(%a : i32)]
^done(%r: i32):
  return %r : i32
}
