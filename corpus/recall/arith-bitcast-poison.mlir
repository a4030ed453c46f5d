// kind: crash
// release: 19
// signature: arith.bitcast-canonicalize-4086
// fault: The fold reads poison as an integer.
// report: https://github.com/llvm/llvm-project/pull/125193
func.func @f() -> f32 {
  %p = ub.poison : i32
  %r = arith.bitcast %p : i32 to f32
  return %r : f32
}
