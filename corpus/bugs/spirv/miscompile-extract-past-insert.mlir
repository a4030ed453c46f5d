// kind: miscompile
// rule: spirv.CompositeExtract::fold
// signature: spirv.CompositeExtract-fold-6a12
// fault: An extract looks past every insert with other indices, also one that replaces a part of its member, or a member that holds it.
// cause: spirv::CompositeExtractOp::fold
// releases: 19 21 22
// confirmed: documentation
// input: ordinary
// report: no report found
// source: campaign
func.func @extract(%v: vector<2xi32>, %x: i32) -> vector<2xi32> {
  %a = spirv.CompositeConstruct %v : (vector<2xi32>) -> !spirv.array<1 x vector<2xi32>>
  %b = spirv.CompositeInsert %x, %a[0 : i32, 1 : i32] : i32 into !spirv.array<1 x vector<2xi32>>
  %r = spirv.CompositeExtract %b[0 : i32] : !spirv.array<1 x vector<2xi32>>
  return %r : vector<2xi32>
}
