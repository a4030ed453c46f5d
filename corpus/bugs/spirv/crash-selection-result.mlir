// kind: crash
// rule: ConvertSelectionOpToSelect
// signature: spirv.mlir.selection-ConvertSelectionOpToSelect-f38e
// former: spirv.mlir.selection-ConvertSelectionOpToSelect-5689
// fault: A selection of two stores is erased, although it has a result that is in use.
// cause: ConvertSelectionOpToSelect
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @selection(%p: !spirv.ptr<i32, Function>, %c: i1, %x: i32, %y: i32) -> i32 {
  %r = spirv.mlir.selection -> i32 {
    spirv.BranchConditional %c, ^then, ^else
  ^then:
    spirv.Store "Function" %p, %x : i32
    spirv.Branch ^merge
  ^else:
    spirv.Store "Function" %p, %y : i32
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge %x : i32
  }
  return %r : i32
}
