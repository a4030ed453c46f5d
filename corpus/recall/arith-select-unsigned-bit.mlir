// kind: invalid
// release: 19
// signature: arith.select-canonicalize-16cd
// fault: A choice between 1 and 0 of type `ui1` is replaced by its condition, which is an `i1`.
// report: https://github.com/llvm/llvm-project/pull/117555
func.func @f(%c: i1) -> ui1 {
  %t = "emitc.constant"() <{value = 1 : ui1}> : () -> ui1
  %f = "emitc.constant"() <{value = 0 : ui1}> : () -> ui1
  %r = arith.select %c, %t, %f : ui1
  return %r : ui1
}
