// kind: miscompile
// release: 19
// signature: spirv.UMod-canonicalize-a9b8
// fault: `(x % a) % b` becomes `x % b` also where `a` divides `b`.
// report: https://github.com/llvm/llvm-project/pull/141902
func.func @f(%x: i32) -> i32 {
  %c2 = spirv.Constant 2 : i32
  %c8 = spirv.Constant 8 : i32
  %a = spirv.UMod %x, %c2 : i32
  %b = spirv.UMod %a, %c8 : i32
  return %b : i32
}
