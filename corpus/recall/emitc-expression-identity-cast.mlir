// kind: invalid
// release: 22
// signature: emitc.cast-fold-0be0
// fault: A cast to the same type is folded away although it is all that its expression holds.
// report: https://github.com/llvm/llvm-project/pull/183894
func.func @f(%a: i16) -> i16 {
  %r = emitc.expression %a : (i16) -> i16 {
    %c = emitc.cast %a : i16 to i16
    emitc.yield %c : i16
  }
  return %r : i16
}
