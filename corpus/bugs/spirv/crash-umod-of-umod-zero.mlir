// kind: crash
// rule: UModSimplification
// signature: spirv.UMod-UModSimplification-b72c
// fault: To see whether one divisor divides the other, the host divides by the outer one, which may be zero.
// cause: UModSimplification
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: https://github.com/llvm/llvm-project/pull/203513
// source: campaign
func.func @umod_twice(%x: i32) -> i32 {
  %four = spirv.Constant 4 : i32
  %zero = spirv.Constant 0 : i32
  %a = spirv.UMod %x, %four : i32
  %r = spirv.UMod %a, %zero : i32
  return %r : i32
}
