// kind: miscompile
// rule: spirv.CompositeExtract::fold
// signature: spirv.CompositeExtract-fold-8bcc
// fault: A nested array whose constant is one tensor is read at the first index alone; element [1][0] of [[1, 2], [3, 4]] is 3 and becomes 2.
// cause: extractCompositeElement
// releases: 16 19 21 22
// confirmed: documentation
// input: ordinary
// report: no report found
// source: campaign
func.func @extract() -> i32 {
  %a = spirv.Constant dense<[1, 2, 3, 4]> : tensor<4xi32> : !spirv.array<2 x !spirv.array<2 x i32>>
  %r = spirv.CompositeExtract %a[1 : i32, 0 : i32] : !spirv.array<2 x !spirv.array<2 x i32>>
  return %r : i32
}
