// kind: crash
// rule: ValueBoundsOpInterface
// signature: tensor.pad-ValueBoundsOpInterface-7ffb
// fault: The bounds of tensor.pad cover only sizes, so asking for an index of its region reaches llvm_unreachable.
// cause: the default of populateBoundsForIndexValue
// confirmed: mlir-opt -affine-simplify-min-max crashes on an affine.min of that index
// input: ordinary
// report: no report found
// flaky: What follows llvm_unreachable depends on the build.
// source: campaign
func.func @f(%t: tensor<1xi8>, %x: i8) {
  %0 = tensor.pad %t low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : i8
  } : tensor<1xi8> to tensor<1xi8>
  return
}
