// kind: invalid
// release: 22
// signature: arith.truncf-fold-fa8a
// fault: An infinity is folded into a format that has none; printing the constant reaches unreachable code, and without assertions gives arbitrary bits.
// report: https://github.com/llvm/llvm-project/pull/186191
func.func @f() -> f6E2M3FN {
  %c = arith.constant 0x7C00 : f16
  %r = arith.truncf %c : f16 to f6E2M3FN
  return %r : f6E2M3FN
}
