// kind: crash
// rule: ConvertSelectionOpToSelect
// signature: spirv.mlir.selection-ConvertSelectionOpToSelect-5689
// fault: The values that two arms store are used outside the selection, although they may be arguments of its erased blocks.
// cause: ConvertSelectionOpToSelect
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @selection(%p: !spirv.ptr<i32, Function>, %c: i1, %x: i32, %y: i32) {
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^then(%x : i32), ^else(%y : i32)
  ^then(%a: i32):
    spirv.Store "Function" %p, %a : i32
    spirv.Branch ^merge
  ^else(%b: i32):
    spirv.Store "Function" %p, %b : i32
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }
  return
}
