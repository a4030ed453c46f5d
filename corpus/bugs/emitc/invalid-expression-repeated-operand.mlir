// kind: invalid
// rule: arith.addi::fold
// signature: emitc.expression-printer-d734
// fault: A fold makes two operands of an expression the same value, and its printed form then does not parse.
// cause: emitc::ExpressionOp::print, which names the arguments of the body after the operands
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize prints what mlir-opt cannot parse
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/178382
// source: report
func.func @f(%a: i16) -> i16 {
  %z = arith.constant 0 : i16
  %b = arith.addi %a, %z : i16
  %r = emitc.expression %a, %b : (i16, i16) -> i16 {
    %c = emitc.mul %a, %b : (i16, i16) -> i16
    emitc.yield %c : i16
  }
  return %r : i16
}
