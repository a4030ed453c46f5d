// kind: invalid
// release: 22
// signature: arith.truncf-fold-fa8a
// fault: A negative number is folded into a constant of `f8E8M0FNU`, which has no sign.
// report: https://github.com/llvm/llvm-project/pull/216056
func.func @f() -> f8E8M0FNU {
  %c = arith.constant -4.0 : f16
  %r = arith.truncf %c : f16 to f8E8M0FNU
  return %r : f8E8M0FNU
}
