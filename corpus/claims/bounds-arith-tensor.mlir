// kind: crash
// rule: ValueBoundsOpInterface
// signature: arith.subi-ValueBoundsOpInterface-6bcf
// also: arith.muli-ValueBoundsOpInterface-5d99 arith.floordivsi-ValueBoundsOpInterface-1ebd
// fault: The bounds of integer arithmetic cover only indices, so asking for the size of a tensor reaches llvm_unreachable. addi, muli and floordivsi share this.
// cause: the default of populateBoundsForShapedValueDim
// confirmed: mlir-opt -affine-simplify-min-max crashes on an affine.min of that size
// input: ordinary
// report: no report found
// flaky: What follows llvm_unreachable depends on the build.
// source: campaign
func.func @f(%t: tensor<?xi8>) {
  %0 = arith.subi %t, %t : tensor<?xi8>
  return
}
