// kind: crash
// rule: spirv.CompositeExtract::fold
// signature: spirv.CompositeExtract-fold-be0c
// fault: A `dense_resource` is read element by element, which it does not allow.
// cause: extractCompositeElement
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @extract() -> i32 {
  %v = arith.constant dense_resource<data> : vector<2xi32>
  %r = spirv.CompositeExtract %v[0 : i32] : vector<2xi32>
  return %r : i32
}
