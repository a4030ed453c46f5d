// kind: crash
// pipeline: math-expand-ops
// rule: math-expand-ops
// signature: math.ctlz-math_expand_ops-5b6a
// pattern: pattern#0
// op: math.ctlz
// fault: The expansion asks for the width of index as if it were a float.
// cause: convertCtlzOp
// releases: 16? 19? 21? 22
// confirmed: mlir-opt crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/179847
// source: campaign
func.func @f(%x: index) -> index {
  %r = math.ctlz %x : index
  return %r : index
}
