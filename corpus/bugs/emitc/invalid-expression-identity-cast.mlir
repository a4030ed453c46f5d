// kind: invalid
// rule: emitc.cast::fold
// signature: emitc.cast-fold-0be0
// fault: A cast to the same type is folded away although it is all that its expression holds.
// cause: the fold of CastOpInterface, which emitc.cast inherits
// releases: 16? 19? 21? 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/183894
// source: report
func.func @f(%a: i16) -> i16 {
  %r = emitc.expression %a : (i16) -> i16 {
    %c = emitc.cast %a : i16 to i16
    emitc.yield %c : i16
  }
  return %r : i16
}
